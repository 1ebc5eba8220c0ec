import { z } from 'zod';
import { bounded } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { IN_PLAIN_WORDS, MOST_FAULTS } from '../../../play/index.ts';
import { clean, fold } from '../../../text.ts';
import { ROOM_IDS } from '../rooms/map.ts';
import { STATISTICS } from '../stats.ts';
import { fields, oneOf, whole, words, yesOrNo } from './values.ts';

/** The type of a basic attack's damage, and of a card's that names none. */
export const PHYSICAL = 'physical';

export const DICE = /^(?:(?:[1-9]|1\d|20)?d(?:[2-9]|[1-9]\d|100)(?:[+-]\d{1,3})?|\d{1,3})$/;
export const DICE_HELP = 'Write dice like 2d8+3 (at most 20 dice, of 2 to 100 sides), or a plain number.';

export const tidyDice = (typed: string): string =>
  clean(typed)
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/[−\p{Pd}]/u, '-');

const name = words(LIMITS.nameLength);
const prose = words(600);
const score = whole(0, 8);
const hp = whole(1, 999);
const change = whole(-99, 99).optional();
const yes = yesOrNo.optional();
const dice = z.coerce.string().overwrite(tidyDice).regex(DICE, DICE_HELP);

/** The most cards of each kind in a set, and the most entries in any list on one card. */
export const MOST_CARDS = 200;

function nameFault(name: string, taken: Set<string>): string | undefined {
  if (!/\p{L}/u.test(name) || name.length > LIMITS.nameLength)
    return `A name needs a letter, and at most ${LIMITS.nameLength} characters.`;
  return taken.has(fold(name)) ? 'This name is taken.' : undefined;
}

/** Cards are filed under their names, so that the path of a fault names the card. The reading ends once a refusal is full. */
export function byName<T>(schema: z.ZodType<T>): z.ZodType<Record<string, T>> {
  const card = bounded(schema, MOST_CARDS);
  const filed = z.record(z.string(), z.unknown(), { error: 'This needs cards filed by name: { "Name": { … } }.' });
  return filed.transform((given, context) => {
    const taken = new Set(['all', 'everyone']);
    const cards: Record<string, T> = {};
    for (const [typed, each] of Object.entries(given)) {
      const name = typed.length > LIMITS.nameLength * 2 ? typed : clean(typed);
      const read = card.safeParse(each, IN_PLAIN_WORDS);
      const misnamed = nameFault(name, taken);
      const faults = [...(misnamed ? [{ path: [], message: misnamed }] : []), ...(read.error?.issues ?? [])];
      for (const { path, message } of faults)
        context.issues.push({ code: 'custom', input: each, path: [name, ...path], message });
      if (context.issues.length > MOST_FAULTS) break;
      if (read.success) cards[name] = read.data;
      taken.add(fold(name));
    }
    return cards;
  });
}

const effects = {
  text: prose,
  damage: dice.optional(),
  /** For Resistance. Without one, damage is `physical`. */
  type: name.optional(),
  everyPool: yes,
  undodgeable: yes,
  heal: dice.optional(),
  /** The user's statistic, added to the damage or the healing. */
  plus: oneOf(STATISTICS).optional(),
  /** Added to every Human's Dodge until the fight ends. */
  guard: whole(1, 8).optional(),
  /** The monster loses its next turn. */
  stun: yes,
  /** The specials that the user had spent are charged again. */
  recharge: yes,
};

/** What a special or an item does. */
export const power = fields(effects)
  .refine((card) => card.damage || card.heal || card.guard || card.stun || card.recharge, {
    error: 'This card does nothing. Give it damage, heal, guard, stun or recharge.',
  })
  .refine((card) => !(card.heal && (card.damage || card.stun)), {
    path: ['heal'],
    error: 'A card heals a Human or strikes a monster, not both.',
  })
  .refine((card) => !(card.undodgeable && card.everyPool), {
    path: ['everyPool'],
    error: 'An undodgeable card strikes the Torso alone. Leave out one of the two.',
  });

export const humanCard = fields({
  /** What the nameplate says, if not the whole name. */
  called: name.regex(/\p{L}/u, 'A name needs a letter.').optional(),
  text: prose,
  dex: score,
  int: score,
  arc: score,
  dodge: score,
  stamina: score,
  torso: hp,
  arm: hp,
  leg: hp,
  specials: byName(power).refine((specials) => Object.keys(specials).length === 2, 'A Human has two specials.'),
});

export const monsterAttack = fields({
  /** For the House alone. The Humans get the text. */
  name,
  text: prose,
  damage: dice,
  targets: oneOf(['one', 'random', 'all']).optional(),
  undodgeable: yes,
  /** HP that the monster regains. */
  heal: hp.optional(),
});

/** A pool other than the Torso, with what changes once it is disabled. */
export const monsterPool = fields({
  hp,
  disabled: prose,
  dodge: change,
  stamina: change,
  damage: change,
  resistance: change,
  stopsSpecial: yes,
});

export const resistance = fields({
  amount: whole(0, 99),
  /** Types of damage. Without any, it holds against all. */
  against: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      z.array(name).min(1, 'Name a type of damage, or leave this out.'),
    )
    .optional(),
  onlyAtHalfHealth: yes,
});

export const monsterCard = fields({
  room: oneOf(ROOM_IDS),
  text: prose,
  defeat: prose,
  torso: hp,
  /** Its Torso when it meets fewer than three Humans. */
  torsoForTwo: hp.optional(),
  dodge: score,
  stamina: score,
  resistance: resistance.optional(),
  pools: byName(monsterPool)
    .refine((pools) => Object.keys(pools).length <= 5, 'A monster has at most five pools beside its Torso.')
    .refine((pools) => !Object.keys(pools).map(fold).includes('torso'), 'The Torso has a field of its own: torso.'),
  attack: monsterAttack,
  special: monsterAttack.optional(),
});

const outcome = fields({
  text: prose,
  /** Whom the damage or the healing is for. Without it, the Active Human. */
  who: oneOf(['active', 'random', 'all']).optional(),
  damage: hp.optional(),
  heal: hp.optional(),
  item: name.optional(),
});

const option = fields({
  label: words(60),
  roll: oneOf(STATISTICS).optional(),
  success: outcome,
  failure: outcome.optional(),
}).refine((each) => Boolean(each.roll) === Boolean(each.failure), {
  path: ['failure'],
  error: 'An option has a failure if it has a roll, and only then.',
});

export const sceneCard = fields({
  room: oneOf(ROOM_IDS),
  text: prose,
  options: z.array(option).min(2, 'A scene has 2 to 5 options.').max(5, 'A scene has 2 to 5 options.'),
});

export type Power = z.infer<typeof power>;
export type HumanCard = z.infer<typeof humanCard>;
export type MonsterAttack = z.infer<typeof monsterAttack>;
export type MonsterCard = z.infer<typeof monsterCard>;
export type Outcome = z.infer<typeof outcome>;
export type SceneCard = z.infer<typeof sceneCard>;
