import { sumOf } from '../../../dice/throw.ts';
import { follow } from '../../../prompts.ts';
import { banner } from '../../../showing.ts';
import type { HouseTurn } from '../kit.ts';
import type { Character, Foe, Track, Wound } from '../state.ts';
import { woundName, woundsOn } from './character.ts';

/** One wound this far above a foe's Rating kills it outright. */
const KILLING_BLOW = 3;

export const PLAINLY = { label: '', boons: 0 };

export function woundCharacter(turn: HouseTurn, character: Character, track: Track, rating: number): void {
  const { id: subject, name } = character;
  const wound = { id: turn.id(), track, rating, lockedUntil: 0 };
  character.wounds.push(wound);
  banner(turn, `${name} is ${track === 'mental' ? 'shaken' : 'wounded'}`, {
    text: `${name} suffers a ${woundName(wound)}.`,
    aside: `A ${woundName(wound)}`,
    subject,
    tone: track === 'mental' ? 'mind' : 'bad',
    moment: 'wound',
  });
  const fall = character.falls.find((each) => each.track === track);
  if (fall?.deathRoll === 'aided') fall.deathRoll = 'open';
  if (!fall && woundsOn(character, track).length > 1) {
    follow(turn, { kind: 'task', subject, task: { kind: 'endure', track }, approach: PLAINLY });
  }
}

export function fallUnconscious(turn: HouseTurn, character: Character, track: Track): void {
  character.falls.push({ track, deathRoll: 'open' });
  character.status = 'unconscious';
  banner(turn, `${character.name} falls unconscious`, { subject: character.id, tone: 'bad', moment: 'unconscious' });
}

export function wake(turn: HouseTurn, character: Character): void {
  character.falls = [];
  character.status = 'ok';
  banner(turn, `${character.name} wakes`, { subject: character.id, tone: 'good', moment: 'wake' });
}

export function perish(turn: HouseTurn, character: Character, track: Track): void {
  character.falls = [];
  character.status = track === 'mental' ? 'catatonic' : 'dead';
  const title = track === 'mental' ? `${character.name}'s mind is gone` : `${character.name} dies`;
  banner(turn, title, { subject: character.id, tone: 'bad', moment: 'death' });
}

export function survive(turn: HouseTurn, character: Character, track: Track): void {
  for (const fall of character.falls) if (fall.track === track) fall.deathRoll = 'survived';
  const sheds = character.doom > 0;
  if (sheds) character.doom--;
  turn.note(`${character.name} survives${sheds ? ', and sheds a Doom' : ''}.`, {
    subject: character.id,
    tone: 'good',
    moment: 'survival',
  });
}

/** Any medical attention spares the death roll. */
export function stabilise(character: Character): void {
  for (const fall of character.falls) if (fall.deathRoll === 'open') fall.deathRoll = 'aided';
}

export function healWound(turn: HouseTurn, character: Character, wound: Wound): void {
  character.wounds = character.wounds.filter((each) => each !== wound);
  turn.note(`${character.name} is rid of a ${woundName(wound)}.`, {
    subject: character.id,
    tone: 'good',
    moment: 'healing',
  });
  character.falls = character.falls.filter(({ track }) => track !== wound.track);
  if (character.status === 'unconscious' && !character.falls.length) wake(turn, character);
}

export const breakingPoint = ({ rating, toughness }: Foe): number => rating * toughness;

export const isBroken = (foe: Foe): boolean =>
  sumOf(foe.wounds) >= breakingPoint(foe) || foe.wounds.some((wound) => wound >= foe.rating + KILLING_BLOW);

export function woundFoe(turn: HouseTurn, foe: Foe, rating: number): void {
  foe.wounds.push(rating);
  turn.note(`${foe.name} takes a Rating ${rating} wound.`, { subject: foe.id, moment: 'foe-wounded' });
  foe.defeated = isBroken(foe);
}

/** One banner, however many fell to the blow. */
export function announceDefeats(turn: HouseTurn, struck: readonly Foe[]): void {
  const fallen = struck.filter(({ defeated, seen }) => defeated && seen !== 'hidden');
  const [first] = fallen;
  if (!first) return;
  const title = fallen.length > 1 ? `${fallen.length} foes are defeated` : `${first.name} is defeated`;
  banner(turn, title, { subject: first.id, tone: 'good', moment: 'foe-defeated' });
}
