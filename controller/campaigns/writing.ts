import { dequal } from 'dequal';
import type { Character, Sheet, TableState } from '../../engine/play/state.ts';

// What is written on a sheet is kept apart from undo: its notes, its gear, its dice set, and which counters it has.
// How many uses are left is play, and goes back with the rest.

function sheetWith(written: Sheet, played: Sheet): Sheet {
  const uses = written.uses.map((counter) => {
    const { left } = played.uses.find(({ name }) => name === counter.name) ?? counter;
    return { ...counter, left: Math.min(left, counter.max) };
  });
  return { ...written, uses };
}

/** Someone whom a seat takes over gets a new id, and keeps their name. */
const sameAs = ({ id, name }: Character, party: Character[]): Character | undefined =>
  party.find((other) => other.id === id) ?? party.find((other) => other.name === name);

/** The state, with its sheets as they are written in the other one. */
export function withWritingOf(other: TableState, state: TableState): TableState {
  const characters = state.characters.map((character) => {
    const written = sameAs(character, other.characters)?.sheet;
    return written ? { ...character, sheet: sheetWith(written, character.sheet) } : character;
  });
  return { ...state, characters };
}

/** A sheet that is written on in secret is among the undisclosed values too. */
const withoutSecretSheets = (state: TableState): TableState => ({
  ...state,
  undisclosed: state.undisclosed.filter(({ path: [list, , field] }) => list !== 'characters' || field !== 'sheet'),
});

export const isOnlyWriting = (before: TableState, after: TableState): boolean =>
  dequal(withoutSecretSheets(withWritingOf(after, before)), withoutSecretSheets(after));
