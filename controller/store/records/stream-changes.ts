import { type ZodType, z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import { handout } from '../../../engine/play/handouts.ts';
import { tally, tone, widget } from './widgets.ts';

const text = z.string();
const numbers = z.record(text, z.number());

/** `order` has every id, and is there when one came, went or moved. `changed` has the items that differ. */
export interface ListChanges<Change> {
  order?: string[];
  changed?: Change[];
}

const listChanges = <Change>(change: ZodType<Change>): ZodType<ListChanges<Change>> =>
  z.object({ order: z.array(text).max(LIMITS.listLength), changed: z.array(change).max(LIMITS.listLength) }).partial();

/** What the overlay reads of a plate, beside its widgets. */
export const plateFields = z
  .object({
    name: text,
    formerNames: z.array(text),
    values: numbers,
    status: z.object({ text, tone }),
    condition: z.enum(['down', 'gone']),
    wounded: z.boolean(),
    dread: z.number(),
    temptation: z.object({ die: z.int().min(1).max(6), offer: text }),
    health: z.object({ text, tone, level: z.literal([0, 1, 2, 3, 4]) }),
    stance: z.enum(['ally', 'neutral']),
    badge: tally,
    onStream: z.boolean(),
    away: z.boolean(),
    turn: z.enum(['now', 'done']),
    waiting: z.object({ text, tone, rolls: z.boolean().optional() }),
  })
  .partial();
export type PlateFields = z.infer<typeof plateFields>;

/** `without` names the fields that the plate no longer has. */
const plateChanges = plateFields.extend({
  id: text,
  without: z.array(plateFields.keyof()).optional(),
  widgets: listChanges(widget).optional(),
});
export type PlateChanges = z.infer<typeof plateChanges>;

const MOST_SEGMENTS = 100;
const segments = z.int().min(0).max(MOST_SEGMENTS);

export const clock = z.object({ id: text, name: text, filled: segments, of: segments.min(1) });

export const tableFields = z.object({
  dread: z.number(),
  values: numbers,
  location: text.nullable(),
  handout: handout.nullable(),
});

/**
 * What an entry changed in the stream's view, for a replay. Each value is given as it stood afterwards, and each item
 * by its id, so these make a view that can be drawn whichever of them are left out.
 */
export const streamChanges = tableFields
  .extend({
    /** It has all of the view, and nothing before it counts. */
    whole: z.literal(true),
    characters: listChanges(plateChanges),
    foes: listChanges(plateChanges),
    board: listChanges(widget),
    clocks: listChanges(clock),
  })
  .partial();
export type StreamChanges = z.infer<typeof streamChanges>;
