import { z } from 'zod';
import { clean } from '../../../engine/text.ts';
import { FRAME_RATES, MOST_OFFSET } from '../../../wire/markers.ts';
import { atMost } from './entry.ts';

export const MOST_VIDEOS = 500;
export const MOST_CHAPTERS = 1000;
export const LONGEST_TITLE = 140;

const SHIFT = `The shift is a number of seconds from -${MOST_OFFSET} to ${MOST_OFFSET}, such as 12.5 or -3.`;
const HOUR = 'The hour at which the timeline starts is a whole number from 0 to 23.';
const RECORDING = 'The recording is "all", "none" or its number.';
const RATE = `The frame rate is one of ${FRAME_RATES.join(', ')}.`;

export const timeline = z.object({
  fps: z.enum(FRAME_RATES, RATE),
  hour: z.int(HOUR).min(0, HOUR).max(23, HOUR),
});

export const timing = z.object({
  recording: z.union([z.enum(['all', 'none']), z.int().min(1, RECORDING)], RECORDING),
  offset: z.number(SHIFT).min(-MOST_OFFSET, SHIFT).max(MOST_OFFSET, SHIFT),
});

const chapter = z.object({
  /** By the clock on the wall, so that it follows the shift and the recording. */
  at: z.number(),
  /** A character may take two places in a string. */
  title: z
    .string()
    .overwrite(clean)
    .min(1)
    .max(2 * LONGEST_TITLE),
  /** The entry that it came of, with which it is undone. */
  seq: z.int().optional(),
});
export type StoredChapter = z.infer<typeof chapter>;

/** What the GM has settled about one game session's video. */
export const video = timing.extend({
  from: z.int(),
  /** The big moments name chapters too, though they give the story away. */
  spoilers: z.boolean(),
  /** The chapters as the GM left them. Entries after `upTo` still add theirs. */
  edited: z.object({ upTo: z.int(), chapters: atMost(MOST_CHAPTERS, 'chapters', chapter) }).optional(),
});
export type Video = z.infer<typeof video>;
