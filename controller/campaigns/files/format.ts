import { type ZodType, z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Arg } from '../../../engine/screen/move.ts';
import { clean, isLongerThan } from '../../../engine/text.ts';
import type { StoredEntry } from '../../store/records/log.ts';
import { MOST_SEATS } from '../../store/records/seats.ts';
import { campaignName, twitchName } from '../names.ts';

export const EXPORT_KIND = 'doomcast-campaign';
/**
 * A release raises this when it writes anything that the one before would drop. Format 2 only added to format 1, so
 * the schemas' defaults bring an older file up to it.
 */
export const EXPORT_FORMAT = 2;

const text = z.string();
const seq = z.int().min(1);

const beatBase = z.object({
  text,
  tone: z.enum(['ink', 'muted', 'good', 'bad', 'mind', 'doom']).optional(),
  moment: text.optional(),
  effect: z.enum(['tempt', 'doom', 'omen', 'wound', 'relief', 'fall', 'death']).optional(),
  subject: text.optional(),
  counts: z.record(text, z.int()).optional(),
});

const die = z.object({
  sides: z.int().min(1).max(LIMITS.sides),
  value: z.number(),
  kept: z.boolean(),
  role: z.enum(['normal', 'house', 'horror']),
  motion: z.enum(['late', 'still', 'dragged']).optional(),
  mark: z.enum(['hit', 'dread']).optional(),
});

const beat: ZodType<Beat> = z.discriminatedUnion('kind', [
  beatBase.extend({
    kind: z.literal('roll'),
    dice: z.array(die),
    total: z.number(),
    target: z.number().nullable(),
    outcome: z.enum(['success', 'failure']).nullable(),
    who: text,
    label: text,
    sum: text,
    needs: text,
    verdict: text,
    aside: text.optional(),
    colour: text.optional(),
    group: text.optional(),
    entered: z.boolean().optional(),
    wants: z.literal('low').optional(),
    apart: z.boolean().optional(),
  }),
  beatBase.extend({ kind: z.literal('banner'), title: text, aside: text.optional() }),
  beatBase.extend({ kind: z.literal('card'), kicker: text, title: text, body: text }),
  beatBase.extend({ kind: z.literal('note') }),
]);

const values = z.record(text, z.union([z.number(), text, z.boolean(), z.array(z.number()), z.array(text)]));

const atMost = <T>(most: number, what: string, item: ZodType<T>): ZodType<T[]> =>
  z.array(z.unknown()).max(most, `There may be at most ${most} ${what}.`).pipe(z.array(item));

/** No move that can be played is nearly this long as JSON, or draws nearly this often. */
const MOST_MOVE_LENGTH = 64 * 2 ** 10;
const MOST_DRAWS = 10_000;

const word = text.max(LIMITS.nameLength);

/** Only its shape is checked, since a later release may have other commands and parts. */
const arg: ZodType<Arg> = z.lazy(() => z.union([text, z.number(), z.boolean(), z.array(arg), z.record(word, arg)]));

const move = z
  .object({ name: word, args: z.record(word, arg) })
  .refine((given) => JSON.stringify(given).length <= MOST_MOVE_LENGTH, 'A move is at most 64 KiB long.');

const chat = z.boolean().optional();

const sender = z.discriminatedUnion('role', [
  z.object({ role: z.literal('gm'), chat }),
  z.object({ role: z.literal('seat'), character: text.nullable(), chat }),
]);

const draw = z.object({ role: word, sides: z.int().min(1), value: z.int() });

export const storedEntry: ZodType<StoredEntry> = z.object({
  seq,
  at: z.number().min(0).max(8.64e15),
  by: text.optional(),
  move: move.optional(),
  sender: sender.optional(),
  draws: atMost(MOST_DRAWS, 'draws in an entry', draw).optional(),
  // The object is strict, since a misspelt `only` would put a secret on stream.
  told: z.array(
    z.strictObject({
      beat,
      only: z.array(text).optional(),
      standIn: beat.optional(),
      standInOnly: z.array(text).optional(),
    }),
  ),
  changes: z
    .object({ table: values.optional(), characters: z.array(z.object({ id: text, name: text, values })).optional() })
    .optional(),
  undoes: seq.optional(),
  redoes: seq.optional(),
});

const NOT_AN_EXPORT = 'This is not a campaign exported from Doomcast.';

export const exportHeading = z.object(
  { kind: z.literal(EXPORT_KIND, NOT_AN_EXPORT), format: z.int().min(1) },
  NOT_AN_EXPORT,
);

/** A foe's name may be followed by its number. */
const LONGEST_FOE_NAME = LIMITS.nameLength + ` ${LIMITS.foes * 2}`.length;

const nameOf = (longest: number): ZodType<string, string> =>
  text
    .min(1, 'A name cannot be empty.')
    .refine((name) => !isLongerThan(longest, name), `A name has at most ${LIMITS.nameLength} characters.`);

const seat = z.object({
  name: text.transform(clean).pipe(nameOf(LIMITS.nameLength)),
  character: text.nullable(),
  twitch: twitchName,
});

/** The parts that depend on the game are checked once that is known, and states and entries as they are read. */
export const exportBody = z.object({
  name: campaignName,
  game: text,
  settings: z.unknown(),
  content: z.unknown(),
  seats: atMost(MOST_SEATS, 'seats', seat),
  step: z.int().min(0),
  states: z.array(z.unknown()),
  entries: z.array(z.unknown()),
});

export const snapshot = z.object({ step: z.int().min(0), seq: z.int().min(0), state: z.unknown() });

const sheetLines = atMost(LIMITS.sheetLines, 'lines in a list of a sheet', z.unknown());

/**
 * What commands keep any game's state to. Prompts are left out: format 1 could pile up more than their limit, and
 * none of them may be dropped.
 */
export const withinLimits = z
  .object({
    characters: atMost(
      LIMITS.characters,
      'characters',
      z.object({
        id: text,
        name: nameOf(LIMITS.nameLength),
        sheet: z.object({ notes: sheetLines, gear: sheetLines, uses: sheetLines }),
      }),
    ),
    foes: atMost(LIMITS.foes, 'foes', z.object({ id: text, name: nameOf(LONGEST_FOE_NAME) })),
  })
  .refine(
    ({ characters, foes }) =>
      new Set([...characters, ...foes].map(({ id }) => id)).size === characters.length + foes.length,
    'Two characters or foes have the same id.',
  );
