import { type ZodType, z } from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { type ObsAction, type OverlayPart, REACTION_LIMITS, type Trigger } from '../../wire/obs.ts';
import { PARTS } from '../../wire/show.ts';

/** Names in OBS are exact, so they are never cleaned. */
const name = z.string().min(1);
const seconds = z.number().positive().max(REACTION_LIMITS.seconds);

export const partSchema: ZodType<OverlayPart, OverlayPart> = z
  .strictObject({ show: z.enum(PARTS).optional(), character: name.max(LIMITS.commandLength).optional() })
  .refine(({ show, character }) => !(show && character), 'Give either show or character, not both');

export const triggerSchema: ZodType<Trigger, Trigger> = z.union(
  [z.strictObject({ moment: name }), z.strictObject({ total: z.int().min(1) })],
  'Give either a moment, or a total of 1 or more',
);

export const actionSchema: ZodType<ObsAction, ObsAction> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('show'), scene: name, source: name, seconds }),
  z.strictObject({ kind: z.literal('filter'), source: name, filter: name, seconds }),
  z.strictObject({ kind: z.literal('media'), source: name }),
  z.strictObject({ kind: z.literal('scene'), scene: name, seconds: seconds.optional() }),
  z.strictObject({ kind: z.literal('replay') }),
  z.strictObject({ kind: z.literal('chapter') }),
]);
