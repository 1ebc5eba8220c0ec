import { isId } from '../parts/names.ts';
import type { StoredClock } from '../play/clocks.ts';
import type { Turn } from '../play/game.ts';
import { notNow, notUnderstood } from '../play/refusal.ts';
import type { TableState } from '../play/state.ts';
import { calledSo, fold, hasWord, nearest } from '../text.ts';

export const allClocks = ({ clocks, secretClocks }: TableState): StoredClock[] => [...clocks, ...secretClocks];

const withoutThe = (name: string): string => fold(name.replace(/^the /i, ''));

/** "Ritual" and "The Ritual" are one clock. */
const clockCalled = (state: TableState, name: string): StoredClock | undefined =>
  calledSo(allClocks(state), name) ?? allClocks(state).find((clock) => withoutThe(clock.name) === withoutThe(name));

export const findClock = (state: TableState, given: string): StoredClock | undefined =>
  allClocks(state).find(({ id }) => id === given) ?? clockCalled(state, given);

export function mustBeFree(state: TableState, name: string, own?: StoredClock): void {
  if (!fold(name) || isId(name)) notUnderstood('bad-name', 'A clock needs a name with a letter in it.');
  const other = clockCalled(state, name);
  if (other && other !== own) notNow('name-taken', `A clock is called ${other.name} already.`);
}

/** The clock that a name is a slip for, or a part of. "Room 14" is no slip for "Room 13". */
export function clockMeant({ state, caller }: Turn, name: string): string | undefined {
  const letters = (text: string): string => fold(text).replace(/\d/g, '');
  const names = (caller.chat ? state.clocks : allClocks(state))
    .map((clock) => clock.name)
    .filter((other) => letters(other) !== letters(name));
  const isPartOf = (other: string): boolean => name.split(' ').every((word) => hasWord(other, word));
  const isSlipFor = (other: string): boolean =>
    Boolean(nearest(withoutThe(name), [withoutThe(other)], name.length > 5 ? 2 : 1));
  return names.find((other) => isPartOf(other) || isSlipFor(other));
}
