import { dequal } from 'dequal';
import { EVERYONE, GM } from '../play/audience.ts';
import { everyone, isFoe, whoIs } from '../play/cast.ts';
import type { Table } from '../play/game.ts';
import type { Character, Foe, TableState, Undisclosed } from '../play/state.ts';
import type { Values } from '../screen/view.ts';
import { namesOf } from '../text.ts';
import { foePlate } from '../view/plates.ts';
import { knownTo } from './known.ts';
import { secretsShown } from './undisclosed.ts';

/** Whose secrets they are. `ofTable` is for what is nobody's own, such as how often the house has acted. */
interface Owners {
  people: (Character | Foe)[];
  ofTable: boolean;
}

/** Someone's plain values, as the GM has them. */
export function valuesOf({ game, rules }: Table, state: TableState, id: string): Values {
  const context = { game, state, rules, audience: GM };
  const character = state.characters.find((each) => each.id === id);
  const foe = state.foes.find((each) => each.id === id);
  return (character ? game.view.character(character, context) : foe && game.view.foe(foe, context))?.values ?? {};
}

/** What the stream shows of someone, but for whose turn it is, which is not worth a warning. */
function lookOf(table: Table, state: TableState, id: string): unknown {
  const someone = whoIs(state, id);
  if (!someone) return undefined;
  if (!isFoe(someone)) return [someone.name, someone.away, valuesOf(table, state, id)];
  return { ...foePlate(someone, { ...table, state, audience: EVERYONE }), turn: undefined, waiting: undefined };
}

/** Who would look different on stream if these secrets were disclosed. A secret roll leaves others that never show. */
export function ownersOf(table: Table, secrets: readonly Undisclosed[]): Owners {
  if (!secrets.length) return { people: [], ofTable: false };
  const { game, state, rules } = table;
  const now = knownTo(state, EVERYONE);
  const then = knownTo(
    { ...state, undisclosed: state.undisclosed.filter((held) => !secrets.includes(held)) },
    EVERYONE,
  );
  const ids = new Set([...everyone(now), ...everyone(then)].map(({ id }) => id));
  const people = [...ids]
    .filter((id) => !dequal(lookOf(table, now, id), lookOf(table, then, id)))
    .flatMap((id) => whoIs(then, id) ?? whoIs(now, id) ?? []);
  const [before, after] = [now, then].map((known) => [game.view.table({ game, state: known, rules }), known.clocks]);
  return { people, ofTable: !dequal(before, after) };
}

/** What a command has let the table see, to follow "what": "happened to Ada in secret". Empty if nothing. */
export function disclosedBy(table: Table, after: TableState): string {
  const { people, ofTable } = ownersOf(table, secretsShown(table.state, after));
  if (people.length) return `happened to ${namesOf(people)} in secret`;
  return ofTable ? 'happened in secret' : '';
}
