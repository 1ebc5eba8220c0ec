import { z } from 'zod';
import { isHexColour, MATERIAL_NAMES, NATURAL } from '../screen/dice-sets.ts';
import { DICE_COLOURS } from '../screen/theme.ts';
import { clocksShape } from './clocks.ts';
import { handoutsShape } from './handouts.ts';

export const COLOUR_NAMES = [NATURAL, ...Object.keys(DICE_COLOURS)];

const colour = z.string().refine((given) => COLOUR_NAMES.includes(given) || isHexColour(given), 'That is no colour.');

const sheet = z.object({
  notes: z.array(z.string()),
  gear: z.array(z.string()),
  uses: z.array(z.object({ name: z.string(), left: z.int().min(0), max: z.int().min(1) })),
  material: z.enum(MATERIAL_NAMES).optional(),
  colour,
  numerals: colour.optional(),
});

const named = { id: z.string(), name: z.string(), formerNames: z.array(z.string()).optional() };

/** A game spreads these into its own schemas. */
export const characterShape = { ...named, away: z.boolean(), sheet };

export const foeShape = {
  ...named,
  /** `hidden` is the GM's secret. `named` can be fought. `revealed` is on stream with its meters. */
  seen: z.enum(['hidden', 'named', 'revealed']),
  /** The GM has shown the table its numbers. */
  numbersShown: z.boolean().optional(),
};

export const promptShape = {
  id: z.string(),
  /** The id of the character or foe who must answer. */
  subject: z.string(),
  secret: z.boolean(),
};

/** A value that was changed in secret. */
const undisclosed = z.object({
  /** The way to it: names of fields, and the ids or names of items in lists. */
  path: z.array(z.string()).min(1),
  /** What the table takes it to be. Absent for something that was added. */
  was: z.unknown().optional(),
  /** For an item that was taken out of a list, where it stood. */
  place: z.int().min(0).optional(),
  /** The ids of those who were in the entries that changed it. */
  by: z.array(z.string()),
});

export const tableShape = {
  session: z.object({ number: z.int().min(0), open: z.boolean() }),
  undisclosed: z.array(undisclosed).default([]),
  location: z.string().nullable().default(null),
  ...clocksShape,
  ...handoutsShape,
};

export type Undisclosed = z.infer<typeof undisclosed>;
export type Sheet = z.infer<typeof sheet>;
export type Character = z.infer<z.ZodObject<typeof characterShape>>;
export type Foe = z.infer<z.ZodObject<typeof foeShape>>;
type Prompt = z.infer<z.ZodObject<typeof promptShape>> & { kind: string };

/** What every game's state holds. It is plain JSON. */
export interface TableState extends z.infer<z.ZodObject<typeof tableShape>> {
  characters: Character[];
  foes: Foe[];
  prompts: Prompt[];
}

export type CharacterOf<S extends TableState> = S['characters'][number];
export type FoeOf<S extends TableState> = S['foes'][number];
export type PromptOf<S extends TableState> = S['prompts'][number];

export const emptyTable = (): TableState & { characters: never[]; foes: never[]; prompts: never[] } => ({
  characters: [],
  foes: [],
  prompts: [],
  ...z.object(tableShape).parse({ session: { number: 0, open: false } }),
});
