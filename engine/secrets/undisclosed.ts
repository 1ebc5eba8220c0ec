import { dequal } from 'dequal';
import { asStored, isObject, type JsonObject } from '../play/json.ts';
import type { TableState, Undisclosed } from '../play/state.ts';

// A state holds the truth, and with it each value that the table still takes to be something else.

/** These say for themselves who may see them. */
const NEVER_HELD = ['prompts', 'journals', 'secretClocks', 'undisclosed'];

function keyOf(item: unknown): string | undefined {
  const key = isObject(item) ? (item.id ?? item.name ?? item.number) : undefined;
  return key === undefined ? undefined : String(key);
}

/** Each item has an id, a name or a number of its own, and so is a value of its own. */
function isKeyed(list: unknown): list is JsonObject[] {
  if (!Array.isArray(list)) return false;
  const keys = list.map(keyOf);
  return !keys.includes(undefined) && new Set(keys).size === keys.length;
}

/** Such as a set of skills. Any other object is one value, since half of the old and half of the new might make no sense. */
const isNumbers = (value: unknown): value is JsonObject =>
  isObject(value) && !Array.isArray(value) && Object.values(value).every((part) => typeof part === 'number');

const childOf = (parent: unknown, key: string): unknown =>
  Array.isArray(parent) ? parent.find((item) => keyOf(item) === key) : isObject(parent) ? parent[key] : undefined;

export const valueAt = (state: TableState, path: readonly string[]): unknown => path.reduce<unknown>(childOf, state);

type Difference = Omit<Undisclosed, 'by'>;

function betweenLists(known: JsonObject[], truth: JsonObject[], path: string[]): Difference[] {
  const pathOf = (item: JsonObject): string[] => [...path, String(keyOf(item))];
  const added = truth.filter((item) => !childOf(known, String(keyOf(item)))).map((item) => ({ path: pathOf(item) }));
  const changed = known.flatMap((item, place) => {
    const now = childOf(truth, String(keyOf(item)));
    return isObject(now) ? betweenFields(item, now, pathOf(item)) : [{ path: pathOf(item), was: item, place }];
  });
  return [...added, ...changed];
}

function betweenFields(known: JsonObject, truth: JsonObject, path: string[]): Difference[] {
  return [...new Set([...Object.keys(known), ...Object.keys(truth)])].flatMap((key) => {
    const [was, now] = [known[key], truth[key]];
    if (dequal(was, now)) return [];
    if (isKeyed(was) && isKeyed(now)) return betweenLists(was, now, [...path, key]);
    if (isNumbers(was) && isNumbers(now)) return betweenFields(was, now, [...path, key]);
    return [{ path: [...path, key], was }];
  });
}

/** Where the truth differs from what the table knows, but for the `open` fields of the state. */
export const differences = (known: TableState, truth: TableState, open: readonly string[] = []): Difference[] =>
  betweenFields({ ...known }, { ...truth }, []).filter(({ path }) => ![...NEVER_HELD, ...open].includes(path[0] ?? ''));

function putBack(state: TableState, { path, was, place }: Undisclosed): void {
  const parent = valueAt(state, path.slice(0, -1));
  const key = path.at(-1) ?? '';
  if (Array.isArray(parent)) {
    if (place !== undefined) parent.splice(place, 0, asStored(was));
    else parent.splice(0, parent.length, ...parent.filter((item) => keyOf(item) !== key));
  } else if (isObject(parent)) {
    if (was === undefined) delete parent[key];
    else parent[key] = asStored(was);
  }
}

/** A copy of the state in which these values are as the table knows them. It keeps the prompts of those who are in it. */
export function without(state: TableState, secrets: readonly Undisclosed[]): TableState {
  const known = asStored({ ...state, undisclosed: state.undisclosed.filter((secret) => !secrets.includes(secret)) });
  for (const secret of secrets) putBack(known, secret);
  const ids = [...known.characters, ...known.foes].map(({ id }) => id);
  known.prompts = known.prompts.filter(({ subject }) => ids.includes(subject));
  return known;
}

/** The secrets whose values the table has since come to see otherwise. Those who leave take theirs with them. */
export function secretsShown(before: TableState, after: TableState): Undisclosed[] {
  if (!before.undisclosed.length) return [];
  const known = without(after, after.undisclosed);
  return before.undisclosed.filter(
    ({ path, was }) => valueAt(known, path.slice(0, -1)) !== undefined && !dequal(valueAt(known, path), was),
  );
}

/** The id of the character or foe whose value it is. The table's own values have none. */
export const ownerOf = ({ path: [list, id] }: Undisclosed): string | undefined =>
  list === 'characters' || list === 'foes' ? id : undefined;
