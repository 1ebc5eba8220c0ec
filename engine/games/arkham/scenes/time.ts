import { amount, offer, required, word } from '../../../parts/index.ts';
import { everyone } from '../../../play/index.ts';
import { isGone, leavePlay } from '../cast/person.ts';
import { healInjury, MINUTES, minutesLeft } from '../harm/injuries.ts';
import type { Person, State } from '../state.ts';
import { type ArkhamTurn, command } from '../types.ts';

export const diesWithin = (state: State, person: Person, minutes: number): boolean =>
  !isGone(person) &&
  person.injuries.some((injury) => injury.rule === 'dying' && (minutesLeft(state, injury) ?? 0) <= minutes);

export function passTime(turn: ArkhamTurn, minutes: number): void {
  const { state } = turn;
  state.minute += minutes;
  for (const person of everyone(state).filter((each) => !isGone(each))) {
    const due = person.injuries.filter((injury) => (minutesLeft(state, injury) ?? 1) <= 0);
    if (diesWithin(state, person, 0)) leavePlay(turn, person, 'dead');
    else for (const { id } of due) healInjury(turn, person, id, true);
  }
}

type Unit = keyof typeof MINUTES;

const UNITS = Object.keys(MINUTES) as Unit[];

export const wait = command({
  name: 'wait',
  about: 'Game time passes, in hours unless you say otherwise. Injuries heal in their weeks, and a dire one kills.',
  who: 'gm',
  parts: {
    amount: required(
      amount({ min: 1, max: 999 }, { label: 'How many', initial: 1 }),
      'How long?',
      'Write it like: wait 1 week',
    ),
    unit: word(UNITS.join('|'), UNITS, {
      label: 'Of what',
      spellings: { minute: 'minutes', min: 'minutes', hour: 'hours', day: 'days', week: 'weeks' },
    }),
  },
  run(turn, { amount, unit = 'hours' }) {
    turn.note(amount > 1 ? `${amount} ${unit} pass.` : `1 ${unit.replace(/s$/, '')} passes.`);
    passTime(turn, amount * MINUTES[unit]);
  },
});

export const WAIT_OFFER = offer(wait, { label: 'Pass time', fields: ['amount', { part: 'unit', initial: 'hours' }] });
