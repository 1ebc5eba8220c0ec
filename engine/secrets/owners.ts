import { EVERYONE, GM } from '../audience.ts';
import { everyone, isFoe, whoIs } from '../cast.ts';
import type { Sitting } from '../game.ts';
import { isSame } from '../json.ts';
import type { Values } from '../screen/view.ts';
import type { Character, Foe, TableState, Undisclosed } from '../state.ts';
import { namesOf } from '../text.ts';
import { foePlate } from '../view/plates.ts';
import { knownTo } from './known.ts';
import { letGo } from './undisclosed.ts';

/** Whose secrets they are. `table` is for what is nobody's own, such as how often the house has acted. */
interface Owners {
  people: (Character | Foe)[];
  table: boolean;
}

/** Someone's plain values, as the GM has them. */
export function valuesOf({ game, rules }: Sitting, state: TableState, id: string): Values {
  const sight = { state, rules, audience: GM };
  const character = state.characters.find((each) => each.id === id);
  const foe = state.foes.find((each) => each.id === id);
  return (character ? game.view.character(character, sight) : foe && game.view.foe(foe, sight))?.values ?? {};
}

/** What the stream shows of someone, but for whose turn it is, which is not worth a warning. */
function lookOf(sitting: Sitting, state: TableState, id: string): unknown {
  const someone = whoIs(state, id);
  if (!someone) return undefined;
  if (!isFoe(someone)) return [someone.name, someone.away, valuesOf(sitting, state, id)];
  return { ...foePlate(sitting.game, someone, { state, rules: sitting.rules, audience: EVERYONE }), turn: undefined };
}

/** Who would look different on stream if these secrets were disclosed. A secret roll leaves others that never show. */
export function ownersOf(sitting: Sitting, secrets: readonly Undisclosed[]): Owners {
  if (!secrets.length) return { people: [], table: false };
  const { game, state, rules } = sitting;
  const now = knownTo(state, EVERYONE);
  const then = knownTo(
    { ...state, undisclosed: state.undisclosed.filter((held) => !secrets.includes(held)) },
    EVERYONE,
  );
  const ids = new Set([...everyone(now), ...everyone(then)].map(({ id }) => id));
  const people = [...ids]
    .filter((id) => !isSame(lookOf(sitting, now, id), lookOf(sitting, then, id)))
    .flatMap((id) => whoIs(then, id) ?? whoIs(now, id) ?? []);
  const [before, after] = [now, then].map((known) => game.view.table({ state: known, rules }));
  return { people, table: !isSame(before, after) };
}

/** What a command has let the table see, to follow "what": "happened to Ada in secret". Empty if nothing. */
export function disclosedBy(sitting: Sitting, after: TableState): string {
  const { people, table } = ownersOf(sitting, letGo(sitting.state, after));
  if (people.length) return `happened to ${namesOf(people)} in secret`;
  return table ? 'happened in secret' : '';
}
