import { banner } from '../../../kit/beats.ts';
import { one } from '../../../parts/names.ts';
import { offer } from '../../../parts/offer.ts';
import { required } from '../../../parts/part.ts';
import { follow } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Offer } from '../../../screen/offers.ts';
import { deathRollTrack, mustBeInPlay } from '../characters/character.ts';
import { isUnsettled, PLAIN_APPROACH } from '../prompts/waiting.ts';
import type { Character, Track } from '../state.ts';
import { characters, command, type HouseTurn } from '../types.ts';

export function fallUnconscious(turn: HouseTurn, character: Character, track: Track): void {
  character.falls.push({ track, deathRoll: character.falls[0]?.deathRoll ?? 'open' });
  character.status = 'unconscious';
  banner(turn, `${character.name} falls unconscious`, { subject: character.id, tone: 'bad', moment: 'unconscious' });
}

export function comeRound(turn: HouseTurn, character: Character): void {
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

export const DYING_COMMANDS = [death, wake];

export const deathOffer = ({ id }: Character): Offer =>
  offer(death, { label: 'Call the death roll', tone: 'doom', args: { who: id } });

export const wakeOffer = ({ id }: Character): Offer => offer(wake, { label: 'Wake', args: { who: id } });
