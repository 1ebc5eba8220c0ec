import { type ZodType, z } from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import type { Beat } from '../../engine/screen/beats.ts';
import type { StoredEntry } from '../store/log.ts';
import { campaignName, twitchName, typedName } from './names.ts';

export const EXPORT_KIND = 'doomcast-campaign';
/** A release that changes the shape raises this, and brings older files up to it in `importCampaign`. */
export const EXPORT_FORMAT = 1;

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
  sides: z.int().min(1),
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

export const storedEntry: ZodType<StoredEntry> = z.object({
  seq,
  at: z.number().min(0).max(8.64e15),
  by: text.optional(),
  // Strict, since a misspelt `only` would put a secret on stream.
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

export const exportHeading = z.object(
  { kind: z.literal(EXPORT_KIND, 'This is not a campaign exported from Doomcast.'), format: z.int().min(1) },
  'This is not a campaign exported from Doomcast.',
);

/** The parts that depend on the game, and each entry, are checked as they are read. */
export const exportBody = z.object({
  name: campaignName,
  game: text,
  settings: z.unknown(),
  content: z.unknown(),
  seats: z.array(z.object({ name: typedName(LIMITS.nameLength), character: text.nullable(), twitch: twitchName })),
  step: z.int().min(0),
  states: z.array(z.object({ step: z.int().min(0), seq: z.int().min(0), state: z.unknown() })),
  entries: z.array(z.unknown()),
});
