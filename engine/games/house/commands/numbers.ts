import { keywordsOf } from '../../../commands/keywords.ts';
import { pairs } from '../../../commands/params/bare.ts';
import type { Args } from '../../../commands/params/param.ts';
import { oneOf, type Range, whole, wholes, withinLength, yesOrNo } from '../../../commands/params/values.ts';
import { notNow, notUnderstood } from '../../../refusal.ts';
import { fold } from '../../../text.ts';
import type { HouseTurn } from '../kit.ts';
import { worstWound, woundsOn } from '../rules/character.ts';
import { type Character, EDGES, PURPOSES, STATUSES, TRACKS, type Track } from '../state.ts';
import { ROLLING } from './parts.ts';

const MOST_SPECIALTIES = 20;
const EDGE = { min: -9, max: 9 };
const WOUND = { min: 0, max: 99 };

type Whole = ReturnType<typeof whole>;

const ratings = (range: Range): Record<'rating' | (typeof PURPOSES)[number], Whole> => ({
  rating: whole({ ...range, min: 1 }),
  attack: whole(range),
  defense: whole(range, 'defence'),
  resist: whole(range),
  mindDefense: whole(range, 'mind-defence'),
  mindResist: whole(range),
});

const REST = {
  armor: whole({ min: 0, max: 2 }, 'armour'),
  actionBoon: whole(EDGE),
  attackBoon: whole(EDGE),
  defenseBoon: whole(EDGE, 'defence-boon'),
  damageBoon: whole(EDGE),
  doom: whole({ min: 0, max: 999 }),
  physical: wholes(WOUND, 'body'),
  mental: wholes(WOUND, 'mind'),
  status: oneOf(STATUSES),
};

/** A Rating of 0, for a purpose or a specialty, means the overall Rating. */
export const NEW_NUMBERS = {
  ...ratings({ min: 0, max: 10 }),
  ...REST,
  specialties: pairs({ min: 0, max: 10 }, 'specialty'),
};

export const ANY_NUMBERS = {
  ...ratings({ min: 0, max: 99 }),
  ...REST,
  armor: whole({ min: 0, max: 99 }, 'armour'),
  specialties: pairs({ min: 0, max: 99 }, 'specialty'),
};

export type Numbers = Partial<Args<typeof ANY_NUMBERS>>;

export const TOUGHNESS = { toughness: whole({ min: 1, max: 99 }, 'tough', 'threshold') };

export const FOE_STATE = { ...TOUGHNESS, wounds: wholes(WOUND), defeated: yesOrNo() };

/** A specialty of one of these names would be misread, in a roll or by `set`. */
const RESERVED = [
  ...keywordsOf({ ...ROLLING, ...FOE_STATE }).keys(),
  ...['name', 'wound', 'vs', 'as', 'all', 'dice', 'secret', 'prompt', 'label', 'count'],
];

function setSpecialty(character: Character, name: string, rating: number): void {
  if (RESERVED.includes(fold(name)) || !/^\p{L}/u.test(name) || /^[dw]\d/.test(name)) {
    notUnderstood('bad-specialty', `A specialty cannot be called "${name}": that means something else in a command.`);
  }
  const { specialties } = character;
  const at = specialties.findIndex((specialty) => fold(specialty.name) === fold(name));
  specialties.splice(
    at < 0 ? specialties.length : at,
    1,
    ...(rating ? [{ name: withinLength(name, 'A specialty', 30), rating }] : []),
  );
  if (specialties.length > MOST_SPECIALTIES)
    notNow('too-many-specialties', `That is over the limit of ${MOST_SPECIALTIES} specialties.`);
}

/** Wounds that stay keep their locks and their prompts. */
function setWounds(turn: HouseTurn, character: Character, track: Track, ratings: number[]): void {
  const old = woundsOn(character, track);
  const wounds = ratings.filter(Boolean).map((rating) => {
    const at = old.findIndex((wound) => wound.rating === rating);
    return (at >= 0 && old.splice(at, 1)[0]) || { id: turn.id(), track, rating, lockedUntil: 0 };
  });
  character.wounds = [...character.wounds.filter((wound) => wound.track !== track), ...wounds];
}

export function setNumbers(turn: HouseTurn, character: Character, given: Numbers): void {
  character.rating = given.rating ?? character.rating;
  character.armor = given.armor ?? character.armor;
  character.doom = given.doom ?? character.doom;
  for (const purpose of PURPOSES)
    character.ratings[purpose] = (given[purpose] ?? character.ratings[purpose]) || undefined;
  for (const edge of EDGES) character.edges[edge] = (given[`${edge}Boon`] ?? character.edges[edge]) || undefined;
  for (const [name, rating] of given.specialties ?? []) setSpecialty(character, name, rating);
  for (const track of TRACKS) if (given[track]) setWounds(turn, character, track, given[track]);
  if (!given.status || given.status === character.status) return;
  character.status = given.status;
  const track = worstWound(character, 'mental') > worstWound(character, 'physical') ? 'mental' : 'physical';
  character.falls = given.status === 'unconscious' ? [{ track, deathRoll: 'open' }] : [];
}
