import { banner, partyField } from '../../../kit/index.ts';
import { amount, offer, required } from '../../../parts/index.ts';
import { notNow, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { announce, inPlay, isCrowd, targets } from '../cast/person.ts';
import { diceText } from '../pool.ts';
import type { Person } from '../state.ts';
import { type ArkhamTurn, command } from '../types.ts';

const nextRefill = ({ horror }: Person): string => `${diceText(horror, 'horror')} from the next refill`;

/** Horror rises at once, and its dice come with the next refill. */
export function sufferHorror(turn: ArkhamTurn, person: Person, dealt: number, quiet = false): void {
  const gained = Math.min(dealt, person.maximum - person.horror);
  if (gained <= 0) {
    turn.note(`${person.name} can hold no more horror.`, { subject: person.id });
    return;
  }
  person.horror += gained;
  const title = `${person.name} suffers ${gained} horror`;
  announce(turn, person, { title, aside: nextRefill(person), tone: 'doom', moment: 'horror' }, quiet);
}

/** Horror dice that are in the pool stay there. */
export function healHorror(turn: ArkhamTurn, person: Person, most: number, quiet = false): void {
  const healed = Math.min(most, person.horror);
  if (!healed) return;
  person.horror -= healed;
  const title = `${person.name} sheds ${healed} horror`;
  announce(turn, person, { title, aside: nextRefill(person), tone: 'good', moment: 'healing' }, quiet);
}

export const horror = command({
  name: 'horror',
  about: 'Deal horror or, with a minus, take it away. The pool changes at its next refill.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: targets('Horror for whom?'),
    amount: required(amount({ min: -99, max: 99 }, { hint: '±N' }), 'How much horror?', 'Write it like: horror Rita 1'),
  },
  run(turn, { who, amount: change }) {
    const quiet = isCrowd(inPlay(who));
    if (!change) notUnderstood('bad-number', 'Horror changes by at least 1.');
    if (change < 0 && who.every((person) => !person.horror)) notNow('unhurt', 'There is no horror to take away.');
    if (change > 0 && quiet)
      banner(turn, 'Horror spreads', { aside: `${change} horror each`, tone: 'doom', effect: 'doom' });
    for (const person of who) {
      if (change > 0) sufferHorror(turn, person, change, quiet);
      else healHorror(turn, person, -change, quiet);
    }
  },
});

const HORROR_FIELD = { part: 'amount', label: 'Horror', min: 1, max: 6, initial: 1, look: 'row' } as const;

export const horrorOffer = ({ id }: Person): Offer =>
  offer(horror, { label: 'Horror', args: { who: [id] }, fields: [HORROR_FIELD] });

export const partyHorrorOffer = (party: Person[]): Offer =>
  offer(horror, { label: 'Horror', verb: 'Deal horror', fields: [partyField(party), HORROR_FIELD] });
