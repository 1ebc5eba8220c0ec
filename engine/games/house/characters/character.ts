import { sumOf } from '../../../dice/throw.ts';
import { notNow } from '../../../play/index.ts';
import { hyphenated } from '../../../text.ts';
import { type Character, PURPOSES, type Purpose, type State, type Track, type Wound } from '../state.ts';

export const HOURS_IN_A_DAY = 24;

export const ratingFor = (character: Character, purpose: Purpose): number =>
  character.ratings[purpose] ?? character.rating;

export const resistance = (character: Character, track: Track, specialty?: number): number =>
  track === 'physical'
    ? (specialty ?? ratingFor(character, 'resist')) + character.armor
    : (specialty ?? ratingFor(character, 'mindResist'));

/** Named specialties, and the purposes for which this character has a Rating of their own. */
export const specialtiesOf = (character: Character): { name: string; rating: number }[] => [
  ...character.specialties,
  ...PURPOSES.filter((purpose) => character.ratings[purpose]).map((purpose) => ({
    name: hyphenated(purpose),
    rating: ratingFor(character, purpose),
  })),
];

export const specialtyRating = (character: Character, specialty: string | undefined): number | undefined =>
  specialtiesOf(character).find(({ name }) => name === specialty)?.rating;

export const woundsOn = (character: Character, track: Track): Wound[] =>
  character.wounds.filter((wound) => wound.track === track);

export const worstWound = (character: Character, track: Track): number =>
  Math.max(0, ...woundsOn(character, track).map(({ rating }) => rating));

export const lowestFirst = (wounds: readonly Wound[]): Wound[] => [...wounds].sort((a, b) => a.rating - b.rating);

/** The wounds that rest may heal at this hour of game time. */
export const restableWounds = ({ wounds }: Character, hour: number): Wound[] =>
  lowestFirst(wounds).filter(({ lockedUntil }) => lockedUntil <= hour);

export const woundName = ({ rating, track }: Pick<Wound, 'rating' | 'track'>): string =>
  `Rating ${rating} ${track === 'mental' ? 'mental ' : ''}wound`;

export const isGone = ({ status }: Character): boolean => status === 'dead' || status === 'catatonic';

/** `all` stands for those who are present. */
export const isPresent = (character: Character): boolean => !character.away && !isGone(character);

export const isUp = (character: Character): boolean => !character.away && character.status === 'ok';

export const partyDoom = ({ characters }: State): number =>
  sumOf(characters.map(({ status, doom }) => (status === 'dead' ? 0 : doom)));

/** The track on which a death roll is due, if one is. It is that of their worst wound. */
export function deathRollTrack(character: Character): Track | undefined {
  const { falls, rating, status } = character;
  if (status === 'ok') return undefined;
  const fall = falls.find(({ deathRoll }) => deathRoll === 'open');
  if (!fall) return undefined;
  const other = fall.track === 'mental' ? 'physical' : 'mental';
  const track = worstWound(character, other) > worstWound(character, fall.track) ? other : fall.track;
  return worstWound(character, track) > rating ? track : undefined;
}

/** The hours until this medic may treat the wound again. */
export const hoursToRetry = ({ tried }: Wound, medic: Character, hour: number): number =>
  Math.max(0, (tried?.[medic.id] ?? 0) - hour);

export function mustBeAwake(character: Character): Character {
  if (character.status !== 'ok') notNow(character.status, `${character.name} is ${character.status}.`);
  return character;
}

export function mustBeInPlay(character: Character): Character {
  return isGone(character) ? mustBeAwake(character) : character;
}

export function mustAllBeInPlay(who: Character[]): Character[] {
  if (!who.length) notNow('nobody', 'Nobody at the table can answer that.');
  return who.map(mustBeInPlay);
}
