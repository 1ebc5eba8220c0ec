import { z } from 'zod';
import { fold } from '../../../text.ts';
import bestiary from '../data/bestiary.json' with { type: 'json' };
import equipment from '../data/equipment.json' with { type: 'json' };
import fallouts from '../data/fallouts.json' with { type: 'json' };
import { abilitySchema, attackSchema, CONDITIONS, harmSchema, itemSchema, nature, ongoing, SCORES } from '../state.ts';
import { ARMOR_STATS, SCORE_STATS } from '../stats.ts';

export { default as CREATION } from '../data/characters.json' with { type: 'json' };
export { default as MAGIC } from '../data/magic.json' with { type: 'json' };
export { default as WARDEN } from '../data/warden.json' with { type: 'json' };

/** A table whose rows each cover a run of totals. */
export interface Ranged<T> {
  dice: string;
  rows: { from: number; to: number; result: T }[];
}

export function rowAt<T>(list: readonly T[], face: number): T {
  const row = list[face - 1];
  if (row === undefined) throw new RangeError(`The table has no row ${face}.`);
  return row;
}

export const resultOf = <T>({ rows }: Ranged<T>, total: number): T =>
  rowAt(rows, rows.findIndex(({ from, to }) => from <= total && total <= to) + 1).result;

/** What using or recharging a thing does. With a save, the harm comes only on a failure. */
const effect = z.object({
  /** It is used on someone else. */
  aimed: z.boolean().optional(),
  /** It reaches several at once. */
  blast: z.boolean().optional(),
  save: z.object({ ability: abilitySchema, failure: z.string(), condition: z.enum(CONDITIONS).optional() }).optional(),
  harm: harmSchema.optional(),
  revives: z.boolean().optional(),
  /** It stops toxins. */
  cures: z.boolean().optional(),
  /** It deprives its user for this many hours. */
  deprivesFor: z.int().optional(),
  mutates: z.boolean().optional(),
});

const listing = itemSchema.extend({
  kind: itemSchema.shape.kind.default('gear'),
  slots: itemSchema.shape.slots.default(1),
  price: z.int().optional(),
  use: effect.optional(),
  recharge: effect.extend({ how: z.string(), omenAt: z.int().optional() }).optional(),
  /** What each attack with it costs its wielder. */
  toll: harmSchema.optional(),
  /** What an attack with it leaves on its targets. */
  ongoing: ongoing.optional(),
  toxin: z.boolean().optional(),
  /** The harm of using it comes again each hour, until it is recharged. */
  hourly: z.boolean().optional(),
  /** A charge of it cancels critical damage. */
  rescues: z.boolean().optional(),
});

export type Effect = z.infer<typeof effect>;
type Listing = z.infer<typeof listing>;

const { armor, weapons, explosives, potions, gear, finds, relics } = equipment;

export const EQUIPMENT = z.array(listing).parse([...armor, ...weapons, ...explosives, ...potions, ...gear, ...finds]);
export const RELICS = z.array(listing).parse(relics.map((relic) => ({ ...relic, kind: 'relic' })));

const LISTINGS = new Map([...EQUIPMENT, ...RELICS].map((each) => [fold(each.name), each]));

export const listingOf = (name: string): Listing | undefined => LISTINGS.get(fold(name));

export const creatureSchema = z.object({
  name: z.string(),
  ...SCORE_STATS.shape,
  ...ARMOR_STATS.shape,
  attacks: z.array(attackSchema),
  ...nature.shape,
  spells: z.int().optional(),
});

export type Creature = z.infer<typeof creatureSchema>;
export const BESTIARY = z.array(creatureSchema).parse(bestiary.creatures);

const growth = z.object({
  when: z.enum(['now', 'rest', 'week', 'noticed', 'indulged', 'wounding', 'critical']),
  dice: z.string(),
  score: z.enum(SCORES),
  /** `added` takes a CTRL save first. */
  how: z.enum(['above-max', 'above-current', 'added', 'replaced']),
});

const falloutRow = z.object({
  number: z.int(),
  title: z.string(),
  /** The nameplate shows this in place of a long title. */
  short: z.string().optional(),
  text: z.string(),
  repeats: z.enum(['freely', 'once-each']).optional(),
  growth: growth.optional(),
});

export type Growth = z.infer<typeof growth>;
export const FALLOUTS = z.array(falloutRow).parse(fallouts.fallouts);

/** The fallouts that have a rule of their own, by their place in the table. */
export const FALLOUT = {
  nightmares: 4,
  weird: 6,
  corruption: 10,
  superposition: 12,
  seventhSon: 13,
  fear: 14,
  bursting: 16,
  web: 18,
  hunt: 19,
  doomed: 20,
} as const;

export const growthOf = (number: number): Growth | undefined => FALLOUTS[number - 1]?.growth;
