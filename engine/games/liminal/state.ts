import { z } from 'zod';
import { harmsShape } from '../../kit/index.ts';
import { characterShape, foeShape, promptShape, tableShape } from '../../play/index.ts';
import { ARMOR_STATS, CHARACTER_STATS, FOE_STATS, SCORE_STATS } from './stats.ts';

export const ABILITIES = ['str', 'dex', 'ctrl'] as const;
export const SCORES = ['hp', ...ABILITIES] as const;
export const ROUTS = ['down', 'broken', 'fled'] as const;
export const CONDITIONS = ['unconscious', 'stunned', 'blinded'] as const;
export const HOURS_A_DAY = 24;

const count = z.int().min(0);
export const abilitySchema = z.enum(ABILITIES);
const scores = z.object(SCORE_STATS.shape);

/** Damage that comes again each round. */
export const ongoing = z.object({ name: z.string(), dice: z.string() });

/** The highest die that has been rolled against someone in this round, and what has come of it. */
const highest = z.object({
  die: count,
  /** The recap has it as a wound or a shock already. */
  counted: z.boolean(),
  ledTo: z.enum(['fallout', 'save']).nullable(),
  /** The die with which that save passed. */
  passedWith: count.nullable(),
});

const body = {
  ...scores.shape,
  max: scores,
  /** A score's own maximum, while a correction has raised that to make room for the score. */
  raisedFrom: z.partialRecord(z.enum(SCORES), count).default({}),
  ...ARMOR_STATS.shape,
  /** What a creature's doing has left on them, until the Warden lifts it. */
  marks: z.array(z.string()).default([]),
  unconscious: z.boolean().default(false),
  /** `stunned` and `blinded` count the rounds that are left. */
  stunned: count.default(0),
  blinded: count.default(0),
  /** How much of their DEX is from stims. */
  temporaryDex: count.default(0),
  ongoing: z.array(ongoing).default([]),
  highest: z.object({ damage: highest.optional(), stress: highest.optional() }).default({}),
};

/** `blood` is damage that no armour stops. An ability's name is a loss straight from it. */
export const harmSchema = z.object({ kind: z.enum(['damage', 'stress', 'blood', ...ABILITIES]), dice: z.string() });

export const attackSchema = z.object({
  name: z.string(),
  sides: z.int().min(1),
  bestOf: z.int().optional(),
  blast: z.boolean().optional(),
  /** The die that says how many a blast reaches, if not its damage die. */
  area: z.int().optional(),
  stress: z.boolean().optional(),
  /** It is cast through a drone, which it destroys. */
  delegated: z.boolean().optional(),
});

export const itemSchema = z.object({
  /** It gets a new one whenever it changes hands. A line of the equipment list has none. */
  id: z.string().optional(),
  name: z.string(),
  kind: z.enum(['gear', 'spell', 'scroll', 'relic']),
  /** Small things are bundled, and take no slot. */
  slots: z.int().min(0).max(2),
  about: z.string().optional(),
  attacks: z.array(attackSchema).optional(),
  armor: count.optional(),
  stressArmor: count.optional(),
  /** It is gone after one use. */
  once: z.boolean().optional(),
  charges: z.object({ left: count, max: count }).optional(),
  recharged: count.optional(),
});

const fallout = z.object({
  number: z.int().min(1),
  title: z.string(),
  /** What it calls for has yet to happen. */
  pending: z.boolean(),
  gainedOn: count,
  /** The day on which it was last indulged, or gave its vision. */
  invokedOn: count.nullable(),
  /** For a craving, the hours since it was indulged, up to a day. */
  hoursWithout: count.default(0),
  /** What its bearer and the Warden agreed that the fear is. */
  fear: z.string().optional(),
});

export const characterSchema = z.object({
  ...characterShape,
  ...harmsShape,
  ...body,
  ...CHARACTER_STATS.shape,
  critical: z.enum(['no', 'dying', 'stable']).default('no'),
  /** This is the Warden's ruling. A relic or a craving deprives without it. */
  deprived: z.boolean().default(false),
  /** The hours that are left of a relic's deprivation. */
  deprivedFor: count.default(0),
  /** The hours of deprivation that count towards the next fatigue. */
  hoursDeprived: count.default(0),
  items: z.array(itemSchema).default([]),
  fallouts: z.array(fallout).default([]),
  mutations: z.array(z.string()).default([]),
  spellMadeOn: count.nullable().default(null),
  lostSpells: z.array(z.object({ name: z.string(), day: count })).default([]),
  /** The stress that each of their next spells will cost. */
  spellTolls: z.array(z.string()).default([]),
  story: z
    .object({ background: z.string(), encounter: z.string(), traits: z.array(z.string()), age: count })
    .nullable()
    .default(null),
  /** Only an associate has this. */
  hired: z.object({ wage: count, by: z.string().nullable(), expertise: z.string() }).nullable().default(null),
  /** Where they stand in this round of a fight. */
  stance: z.enum(['ready', 'quick', 'slow', 'acted', 'escaped']).default('ready'),
  /** Whether this round's action went on a retreat. */
  retreated: z.boolean().default(false),
});

/** What sets a creature apart. */
export const nature = z.object({
  ...FOE_STATS.shape,
  about: z.string().optional(),
  /** What befalls someone who takes critical damage from it. */
  critical: z.string().optional(),
  /** The mark that its critical damage leaves on the victim. */
  leaves: z.string().optional(),
  /** The mark that dealing critical damage leaves on itself. */
  becomes: z.string().optional(),
  /** It can try to possess someone. */
  possesses: z.boolean().optional(),
  /** It can burn up a drone to heal. */
  consumes: z.boolean().optional(),
  drone: z.boolean().optional(),
  /** Attacks on it have disadvantage. */
  elusive: z.boolean().optional(),
  /** It will ignore its next critical damage. */
  shrugs: z.boolean().optional(),
  /** Its critical damage kills, and restores its STR. */
  feeds: z.boolean().optional(),
});

export const foeSchema = z.object({
  ...foeShape,
  ...body,
  ...nature.shape,
  attacks: z.array(attackSchema),
  /** Foes of one band lose heart together. */
  band: z.object({ id: z.string(), name: z.string() }),
  rout: z.enum(ROUTS).nullable().default(null),
});

const vehicle = z.object({ id: z.string(), name: z.string(), hp: count, max: count, items: z.array(itemSchema) });

const save = z.object({
  ability: abilitySchema,
  cause: z.enum([
    'risk',
    'critical-damage',
    'critical-stress',
    'start',
    'retreat',
    'morale',
    'casting',
    'retain',
    'growth',
  ]),
  label: z.string(),
  advantage: z.boolean().optional(),
  disadvantage: z.boolean().optional(),
  /** It is made in the grip of Marked by Fear. */
  embody: z.boolean().optional(),
  /** The `ask` that it answers. */
  group: z.string().optional(),
  /** `failure` names a failure, and `risk`, `mark` and `condition` are what it costs. */
  failure: z.string().optional(),
  risk: harmSchema.optional(),
  mark: z.string().optional(),
  condition: z.enum(CONDITIONS).optional(),
  /** The foe whose blow it is, or whose CTRL stands for the band's. */
  foe: z.string().optional(),
  fallout: z.int().optional(),
});

const prompt = z.discriminatedUnion('kind', [
  z.object({ ...promptShape, kind: z.literal('save'), save }),
  z.object({ ...promptShape, kind: z.literal('harm'), harm: harmSchema, label: z.string() }),
  z.object({ ...promptShape, kind: z.literal('growth'), fallout: z.int() }),
  z.object({ ...promptShape, kind: z.literal('pick'), options: z.array(z.string()) }),
  /** `from` is the score whose loss led to it. One that the Warden asked for has none. */
  z.object({ ...promptShape, kind: z.literal('fallout'), from: z.enum(['hp', 'ctrl']).optional() }),
  z.object({
    ...promptShape,
    kind: z.enum(['mutation', 'omen', 'drop', 'spell', 'backlash', 'swap', 'story', 'gear']),
  }),
]);

export const stateSchema = z.object({
  ...tableShape,
  characters: z.array(characterSchema),
  foes: z.array(foeSchema),
  prompts: z.array(prompt),
  vehicles: z.array(vehicle),
  /** The fallouts that this group has had. They stay taken when their bearer has gone. */
  taken: z.array(z.object({ number: z.int(), by: z.string() })),
  omens: z.array(z.string()),
  /** It is 0 outside a fight. Round 1 is the start of combat. */
  round: count,
  day: z.int().min(1),
  /** The hours since this day's morning. */
  hour: count.max(HOURS_A_DAY - 1),
});

export type State = z.infer<typeof stateSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Story = NonNullable<Character['story']>;
export type Foe = z.infer<typeof foeSchema>;
export type Fighter = Character | Foe;
export type Prompt = z.infer<typeof prompt>;
export type Save = z.infer<typeof save>;
export type Harm = z.infer<typeof harmSchema>;
export type Attack = z.infer<typeof attackSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Fallout = z.infer<typeof fallout>;
export type Ongoing = z.infer<typeof ongoing>;
export type Highest = z.infer<typeof highest>;
export type Condition = (typeof CONDITIONS)[number];
export type Vehicle = z.infer<typeof vehicle>;
export type Ability = (typeof ABILITIES)[number];
export type Score = (typeof SCORES)[number];
