import type { Character } from '../../engine/play/state.ts';
import type { SeatRecord } from '../store/records/seats.ts';

// A seat remembers whom it has played, so that it can go back when its character's arrival is undone.

type Played = Pick<SeatRecord, 'character' | 'name'>;

const MOST_REMEMBERED = 20;

const withPresent = ({ character, name }: SeatRecord, list: Played[] = []): Played[] =>
  [...list, { character, name }].slice(-MOST_REMEMBERED);

export function playing(seat: SeatRecord, { id, name }: Character): SeatRecord {
  if (id === seat.character) return { ...seat, name };
  return { ...seat, character: id, name, former: withPresent(seat, seat.former), undone: [] };
}

/** The seat as it was before it took its character. */
export function steppedBack(seat: SeatRecord): SeatRecord {
  const { former = [], undone } = seat;
  const last = former.at(-1);
  return last ? { ...seat, ...last, former: former.slice(0, -1), undone: withPresent(seat, undone) } : seat;
}

/** The seat as it was before `steppedBack`. */
export function steppedForward(seat: SeatRecord): SeatRecord {
  const { former, undone = [] } = seat;
  const last = undone.at(-1);
  return last ? { ...seat, ...last, former: withPresent(seat, former), undone: undone.slice(0, -1) } : seat;
}
