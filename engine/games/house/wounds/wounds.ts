import { banner } from '../../../kit/beats.ts';
import { amount } from '../../../parts/numbers.ts';
import { offer } from '../../../parts/offer.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { follow } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Offer } from '../../../screen/offers.ts';
import { mustBeInPlay, worstWound, woundName, woundsOn } from '../characters/character.ts';
import { announceDefeats, mustBeUndefeated, woundFoe } from '../foes/foe.ts';
import { PLAIN_APPROACH } from '../prompts/waiting.ts';
import { anyOrAll, mental, ratingRow, trackOf } from '../rolls/parts.ts';
import type { Character, Track, Wound } from '../state.ts';
import { command, type HouseTurn } from '../types.ts';
import { comeRound } from './dying.ts';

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
    follow(turn, { kind: 'task', subject, task, approach: PLAIN_APPROACH });
  }
}

export function healWound(turn: HouseTurn, character: Character, wound: Wound): void {
  character.wounds = character.wounds.filter((each) => each !== wound);
  turn.note(`${character.name} is rid of a ${woundName(wound)}.`, {
    subject: character.id,
    tone: 'good',
    moment: 'healing',
  });
  character.falls = character.falls.filter(({ track }) => track !== wound.track);
  if (character.status === 'unconscious' && !character.falls.length) comeRound(turn, character);
}

export const wound = command({
  name: 'wound',
  about: 'A wound of that Rating on characters or foes, with its consequences.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(anyOrAll, 'Wound whom?'),
    rating: required(amount({ min: 1, max: 99 }), "What is the wound's Rating? Write it like: wound Tacha 3"),
    mental,
  },
  run(turn, { who, rating, mental }) {
    if (!who.length) notNow('nobody', 'Nobody at the table can be wounded.');
    for (const someone of who) {
      if (isFoe(someone)) woundFoe(turn, mustBeUndefeated(someone), rating);
      else woundCharacter(turn, mustBeInPlay(someone), trackOf(mental), rating);
    }
    announceDefeats(turn, who.filter(isFoe));
  },
});

export const WOUND_COMMANDS = [wound];

export const woundOffer = ({ id }: Character): Offer =>
  offer(wound, {
    label: 'Wound outright',
    verb: 'Wound',
    extra: true,
    args: { who: [id] },
    fields: [ratingRow('rating', 1), 'mental', 'secret'],
  });
