import { z } from 'zod';
import { timeline, timing } from '../../store/records/videos.ts';

/** "29,97 DF" and "29.970" are 29.97, and editors call 23.976 "23.98". */
function asFrameRate(given: unknown): unknown {
  const [, number, rest = ''] = /^(\d+(?:\.\d+)?)(?:fps)?(?:df|(ndf))?$/.exec(tidied(given).replaceAll(' ', '')) ?? [];
  if (!number) return given;
  const rate = Number(number) === 23.98 ? 23.976 : Number(number);
  return `${rate}${rate === 29.97 || rate === 59.94 ? rest : ''}`;
}

const tidied = (given: unknown): string => String(given).trim().toLowerCase().replace(',', '.').replace('−', '-');

const asNumber = (given: unknown): unknown =>
  /^[+-]?(\d+\.?\d*|\.\d+)$/.test(tidied(given)) ? Number(tidied(given)) : tidied(given);

/** How the markers are fitted to a video. A number may be typed, with a decimal comma too. */
export const fit = z
  .object({
    fps: z.preprocess(asFrameRate, timeline.shape.fps),
    hour: z.preprocess(asNumber, timeline.shape.hour),
    offset: z.preprocess(asNumber, timing.shape.offset),
    recording: z.preprocess(asNumber, timing.shape.recording),
  })
  .partial();

export const settingsPatch = z.strictObject({ ...fit.shape, spoilers: z.boolean().optional() });

export const typedChapters = z.strictObject({
  text: z.string().max(20_000, 'These are too long for a description on YouTube.'),
  /** The last entry that whoever wrote them had seen. */
  upTo: z.int().min(0).optional(),
});
