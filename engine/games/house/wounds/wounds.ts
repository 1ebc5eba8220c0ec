import { banner } from '../../../kit/index.ts';
import { amount, offer, one, required } from '../../../parts/index.ts';
import { follow, isFoe, notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { deathRollTrack, mustBeInPlay, worstWound, woundName, woundsOn } from '../characters/character.ts';
import { announceDefeats, mustBeUndefeated, woundFoe } from '../foes/foe.ts';
import { isUnsettled, PLAIN_APPROACH } from '../prompts/waiting.ts';
import { anyOrAll, mental, ratingRow, trackOf } from '../rolls/parts.ts';
import type { Character, Track, Wound } from '../state.ts';
import { characters, command, type HouseTurn } from '../types.ts';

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
    rating: required(amount({ min: 1, max: 99 }), "What is the wound's Rating?", 'Write it like: wound Tacha 3'),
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

export function fallUnconscious(turn: HouseTurn, character: Character, track: Track): void {
  character.falls.push({ track, deathRoll: character.falls[0]?.deathRoll ?? 'open' });
  const title = `${character.name} ${character.status === 'ok' ? 'falls unconscious' : 'sinks deeper'}`;
  character.status = 'unconscious';
  const dying = deathRollTrack(character) && { text: `${title}, and is dying.`, aside: 'Dying' };
  banner(turn, title, { subject: character.id, tone: 'bad', moment: 'unconscious', ...dying });
}

function comeRound(turn: HouseTurn, character: Character): void {
  character.falls = [];
  character.status = 'ok';
  banner(turn, `${character.name} wakes`, { subject: character.id, tone: 'good', moment: 'wake' });
}

export function perish(turn: HouseTurn, character: Character, track: Track): void {
  character.falls = [];
  character.status = track === 'mental' ? 'catatonic' : 'dead';
  const title = track === 'mental' ? `${character.name}'s mind is gone` : `${character.name} dies`;
  const aside = `The death roll failed, against a ${track} wound of Rating ${worstWound(character, track)}`;
  banner(turn, title, { aside, subject: character.id, tone: 'bad', moment: 'death' });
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

export const death = command({
  name: 'death',
  about: 'Prompt the death roll, if one is due.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(characters), 'Whose death roll?') },
  run(turn, { who }) {
    const { id: subject, name, status, falls } = mustBeInPlay(who);
    const track = deathRollTrack(who);
    if (!track) {
      const spared = falls.some(({ deathRoll }) => deathRoll !== 'open')
        ? 'they have had aid, or have made it once'
        : 'they have no wound above their Rating';
      notNow('not-dying', `${name} needs no death roll: ${status === 'ok' ? 'they are conscious' : spared}.`);
    }
    if (isUnsettled(turn.state, who, 'death')) notNow('already-asked', `${name}'s death roll is already waiting.`);
    follow(turn, { kind: 'task', subject, task: { kind: 'death', track }, approach: PLAIN_APPROACH });
    const title = `${name} is slipping away`;
    banner(turn, title, {
      text: `${title}: the death roll is called.`,
      aside: 'The death roll',
      subject,
      tone: 'bad',
      moment: 'death-roll',
    });
  },
});

export const wake = command({
  name: 'wake',
  about: 'An unconscious character comes round.',
  who: 'gm',
  parts: { who: required(one(characters), 'Wake whom?') },
  run(turn, { who }) {
    if (mustBeInPlay(who).status === 'ok') notNow('conscious', `${who.name} is already awake.`);
    comeRound(turn, who);
  },
});

export const WOUND_COMMANDS = [wound, death, wake];

export const woundOffer = ({ id }: Character): Offer =>
  offer(wound, {
    label: 'Wound outright',
    verb: 'Wound',
    extra: true,
    args: { who: [id] },
    fields: [ratingRow('rating', 1), 'mental', 'secret'],
  });
