import { banner } from '../../../kit/showing.ts';
import { follow } from '../../../play/prompts.ts';
import type { HouseTurn } from '../kit.ts';
import type { Character, Track, Wound } from '../state.ts';
import { worstWound, woundName, woundsOn } from './character.ts';

export const PLAINLY = { label: '', boons: 0 };

export function woundCharacter(turn: HouseTurn, character: Character, track: Track, rating: number): void {
  const { id: subject, name } = character;
  const countedIn = turn.secret ? undefined : turn.state.session.number;
  const wound = { id: turn.id(), track, rating, lockedUntil: 0, countedIn };
  character.wounds.push(wound);
  banner(turn, `${name} is ${track === 'mental' ? 'shaken' : 'wounded'}`, {
    text: `${name} suffers a ${woundName(wound)}.`,
    aside: `A ${woundName(wound)}`,
    subject,
    tone: track === 'mental' ? 'mind' : 'bad',
    moment: 'wound',
  });
  for (const fall of character.falls) if (fall.deathRoll === 'aided') fall.deathRoll = 'open';
  if (!character.falls.some((fall) => fall.track === track) && woundsOn(character, track).length > 1) {
    const task = { kind: 'endure', track, vs: worstWound(character, track) } as const;
    follow(turn, { kind: 'task', subject, task, approach: PLAINLY });
  }
}

export function fallUnconscious(turn: HouseTurn, character: Character, track: Track): void {
  character.falls.push({ track, deathRoll: character.falls[0]?.deathRoll ?? 'open' });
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

export function survive(turn: HouseTurn, character: Character): void {
  for (const fall of character.falls) fall.deathRoll = 'survived';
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
