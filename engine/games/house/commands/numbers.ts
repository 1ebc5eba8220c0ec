import { grammarOf } from '../../../language/grammar.ts';
import type { Range } from '../../../limits.ts';
import { oneOf } from '../../../parts/choices.ts';
import { isYes, yesOrNo } from '../../../parts/flags.ts';
import { pairs, whole, wholes } from '../../../parts/numbers.ts';
import type { Args } from '../../../parts/part.ts';
import { lapse, promptsOf } from '../../../play/prompts.ts';
import { notNow, notUnderstood, withinLength } from '../../../play/refusal.ts';
import { fold } from '../../../text.ts';
import type { HouseTurn } from '../kit.ts';
import { worstWound, woundsOn } from '../rules/character.ts';
import { type Character, EDGES, type Foe, PURPOSES, STATUSES, TRACKS, type Track, type Wound } from '../state.ts';
import { ROLLING } from './parts.ts';

const MOST_SPECIALTIES = 20;
const EDGE = { min: -9, max: 9 };
const WOUND = { min: 0, max: 99 };

type Whole = ReturnType<typeof whole>;

const ratings = (range: Range): Record<'rating' | (typeof PURPOSES)[number], Whole> => ({
  rating: whole({ ...range, min: 1 }),
  attack: whole(range),
  defense: whole(range, { aliases: ['defence'] }),
  resist: whole(range),
  mindDefense: whole(range, { aliases: ['mind-defence'] }),
  mindResist: whole(range),
});

/** What characters and foes both have, beside a Rating. */
export const ARMOR_AND_BOONS = {
  armor: whole({ min: 0, max: 2 }, { aliases: ['armour'] }),
  actionBoon: whole(EDGE),
  attackBoon: whole(EDGE),
  defenseBoon: whole(EDGE, { aliases: ['defence-boon'] }),
  damageBoon: whole(EDGE),
};

const REST = {
  ...ARMOR_AND_BOONS,
  healsByMagic: yesOrNo(),
  doom: whole({ min: 0, max: 999 }),
  physical: wholes(WOUND, { aliases: ['body'] }),
  mental: wholes(WOUND, { aliases: ['mind'] }),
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
  armor: whole({ min: 0, max: 99 }, { aliases: ['armour'] }),
  specialties: pairs({ min: 0, max: 99 }, 'specialty'),
};

export type Numbers = Partial<Args<typeof ANY_NUMBERS>>;

export const TOUGHNESS = { toughness: whole({ min: 1, max: 99 }, { aliases: ['tough', 'threshold'] }) };

export const FOE_STATE = { ...TOUGHNESS, wounds: wholes(WOUND), defeated: yesOrNo() };

/** A specialty of one of these names would be misread, in a roll or by `set`. */
const RESERVED = [
  ...grammarOf({ ...ROLLING, ...FOE_STATE }).keywords.keys(),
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

/** A corrected track is rolled against as it now stands, and not at all for a wound that never was. */
function correctEnduring({ state }: HouseTurn, character: Character, track: Track, erased: number): void {
  const waiting = promptsOf(state, character).filter(
    (prompt) => prompt.kind === 'task' && prompt.task.kind === 'endure' && prompt.task.track === track,
  );
  for (const prompt of waiting) if (prompt.kind === 'task') prompt.task = { kind: 'endure', track };
  if (erased <= 0) return;
  const due = Math.max(0, woundsOn(character, track).length - 1);
  lapse(state, (prompt) => waiting.indexOf(prompt) >= due);
  const task = character.latest?.task;
  if (!due && task?.kind === 'endure' && task.track === track) character.latest = null;
}

/** Wounds that stay, also under another Rating, keep their locks and their prompts. */
function setWounds(turn: HouseTurn, character: Character, track: Track, given: number[]): void {
  const old = woundsOn(character, track);
  const ratings = given.filter(Boolean);
  const erased = old.length - ratings.length;
  const unchanged = ratings.map((rating) => {
    const at = old.findIndex((wound) => wound.rating === rating);
    return at < 0 ? undefined : old.splice(at, 1)[0];
  });
  const wounds = ratings.map(
    (rating, at): Wound => ({ ...(unchanged[at] ?? old.shift() ?? { id: turn.id(), track, lockedUntil: 0 }), rating }),
  );
  character.wounds = [...character.wounds.filter((wound) => wound.track !== track), ...wounds];
  correctEnduring(turn, character, track, erased);
}

export function setArmorAndBoons(someone: Character | Foe, given: Numbers): void {
  someone.armor = given.armor ?? someone.armor;
  for (const edge of EDGES) someone.edges[edge] = (given[`${edge}Boon`] ?? someone.edges[edge]) || undefined;
}

export function setNumbers(turn: HouseTurn, character: Character, given: Numbers): void {
  character.rating = given.rating ?? character.rating;
  setArmorAndBoons(character, given);
  if (given.healsByMagic) character.healsByMagic = isYes(given.healsByMagic);
  character.doom = given.doom ?? character.doom;
  for (const purpose of PURPOSES)
    character.ratings[purpose] = (given[purpose] ?? character.ratings[purpose]) || undefined;
  for (const [name, rating] of given.specialties ?? []) setSpecialty(character, name, rating);
  for (const track of TRACKS) if (given[track]) setWounds(turn, character, track, given[track]);
  if (!given.status || given.status === character.status) return;
  character.status = given.status;
  const track = worstWound(character, 'mental') > worstWound(character, 'physical') ? 'mental' : 'physical';
  character.falls = given.status === 'unconscious' ? [{ track, deathRoll: 'open' }] : [];
}
