import { EVERYONE } from '../audience.ts';
import { everyone, whoIs } from '../cast.ts';
import type { Sitting } from '../game.ts';
import { isSame } from '../json.ts';
import type { Character, Foe, TableState, Undisclosed } from '../state.ts';
import { namesOf } from '../text.ts';
import { characterPlate, foePlate } from '../view/plates.ts';
import { knownTo } from './known.ts';
import { letGo } from './undisclosed.ts';

/** Whose secrets they are. `table` is for what is nobody's own, such as how often the house has acted. */
interface Owners {
  people: (Character | Foe)[];
  table: boolean;
}

/** What the stream shows of someone. A tick for having acted is not worth a warning. */
function lookOf({ game, rules }: Sitting, state: TableState, id: string): unknown {
  const sight = { state, rules, audience: EVERYONE };
  const character = state.characters.find((each) => each.id === id);
  const foe = state.foes.find((each) => each.id === id);
  const plate = character ? characterPlate(game, character, sight) : foe && foePlate(game, foe, sight);
  return plate && { ...plate, turn: undefined };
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
