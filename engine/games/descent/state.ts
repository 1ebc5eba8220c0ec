import { z } from 'zod';
import { harmsShape } from '../../kit/index.ts';
import { characterShape, emptyTable, foeShape, promptShape, tableShape } from '../../play/index.ts';
import { monsterAttack, monsterCard, monsterPool, power, resistance, sceneCard } from './cards/schema.ts';
import { OPENING } from './narration/speeches.ts';
import { MAPS, RELICS, ROOM_IDS } from './rooms/map.ts';
import { HUMAN_STATS, MONSTER_STATS } from './stats.ts';

// A card is copied here when it is dealt, so that loading another set changes nothing that is in play.

export const LIMBS = ['Left arm', 'Right arm', 'Left leg', 'Right leg'] as const;
export const TORSO = 'Torso';
/** What the House may reveal of a monster. */
export const FACTS = ['hp', 'dodge', 'stamina', 'resistance', 'attacks'] as const;

const count = z.int().min(0);
const pool = z.object({
  name: z.string(),
  hp: count,
  max: count,
  /** Its own maximum, while a correction has raised that to make room for more HP. */
  raisedFrom: count.optional(),
});

const human = z.object({
  ...characterShape,
  ...harmsShape,
  /** The name on their card, and its place in the set. */
  role: z.string(),
  rank: count,
  text: z.string(),
  ...HUMAN_STATS.shape,
  torso: pool,
  limbs: z.array(pool),
  specials: z.array(z.object({ name: z.string(), card: power, charged: z.boolean() })),
});

const monster = z.object({
  ...foeShape,
  text: z.string(),
  defeat: z.string(),
  ...MONSTER_STATS.shape,
  resistance,
  torso: pool,
  limbs: z.array(pool.extend({ card: monsterPool })),
  attack: monsterAttack,
  special: monsterAttack.optional(),
  charged: z.boolean(),
  stunned: z.boolean(),
  known: z.array(z.enum(FACTS)),
});

const prompt = z.discriminatedUnion('kind', [
  z.object({ ...promptShape, kind: z.enum(['choice', 'check', 'stamina', 'recover', 'turn']) }),
  z.object({ ...promptShape, kind: z.literal('mend'), amount: count }),
  z.object({
    ...promptShape,
    kind: z.literal('dodge'),
    /** The monster's id, and the name to show once it has left the table. */
    by: z.string().optional(),
    attacker: z.string(),
    damage: count,
    pool: z.string(),
    /** Everyone who dodges one attack has the same group. */
    group: z.string(),
  }),
]);

const scenario = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('scene'), name: z.string(), card: sceneCard }),
  z.object({ kind: z.literal('monster'), name: z.string(), card: monsterCard }),
]);

const fight = z.object({
  round: count,
  /** Whose turn has come this round. The last of them is up. */
  order: z.array(z.string()),
  /** Whoever is up has been asked for their Stamina, and not yet for their move. */
  recovering: z.boolean(),
  guard: count,
  /** The Human whom the next attack is meant for. */
  quarry: z.string().nullable(),
  /** Its XP were given, and then the House brought a monster back. */
  rewarded: z.boolean().default(false),
});

const item = z.object({
  name: z.string(),
  card: power,
  /** Null once it is used. */
  holder: z.string().nullable(),
  /** It has just been found, so the Humans may still decide who takes it. */
  fresh: z.boolean(),
});

export const stateSchema = z.object({
  ...tableShape,
  characters: z.array(human),
  foes: z.array(monster),
  prompts: z.array(prompt),
  map: z.enum(MAPS),
  /** Null between rooms. */
  room: z.enum(ROOM_IDS).nullable(),
  /** The rooms that are finished, in order. */
  done: z.array(z.enum(ROOM_IDS)),
  deck: z.array(scenario),
  relics: z.array(z.enum(RELICS)),
  fleshWall: z.boolean(),
  /** The party has been turned back at the Cellar's door. */
  triedCellar: z.boolean().default(false),
  items: z.array(item),
  scene: z.object({ name: z.string(), card: sceneCard, chosen: count.nullable(), open: z.boolean() }).nullable(),
  /** The Active Human of this scene, or of the last. */
  active: z.string().nullable(),
  fight: fight.nullable(),
  /** The last fight that was won, which goes on if the House brings back one of the slain. */
  won: z
    .object({ fight, slain: z.array(z.string()) })
    .nullable()
    .default(null),
  ending: z.enum(['escaped', 'lost']).nullable(),
  /** What the House has to read aloud just now. */
  script: z.array(z.string()),
});

export type State = z.infer<typeof stateSchema>;
export type Human = z.infer<typeof human>;
export type Monster = z.infer<typeof monster>;
export type Fighter = Human | Monster;
export type Pool = z.infer<typeof pool>;
export type Prompt = z.infer<typeof prompt>;
export type Scenario = z.infer<typeof scenario>;
export type Scene = NonNullable<State['scene']>;
export type Fight = z.infer<typeof fight>;
export type Item = z.infer<typeof item>;
export type Fact = (typeof FACTS)[number];

export const start = (): State => ({
  ...emptyTable(),
  map: 'normal',
  room: null,
  done: [],
  deck: [],
  relics: [],
  fleshWall: true,
  triedCellar: false,
  items: [],
  scene: null,
  active: null,
  fight: null,
  won: null,
  ending: null,
  script: [OPENING],
});
