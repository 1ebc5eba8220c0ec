import type { View } from '../../../engine/screen/view.ts';
import type { ListChanges, PlateChanges, PlateFields, StreamChanges } from '../../store/records/stream-changes.ts';
import { EMPTY_STREAM_VIEW, type StreamPlate, type StreamView, streamViewOf } from './stream-view.ts';

interface Item {
  id: string;
}

/** What is compared came through one schema, so its keys are in one order, and one that is undefined counts as absent. */
const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The same object without what is undefined, or nothing if that leaves nothing. */
function unlessEmpty<T extends object>(object: T): T | undefined {
  const given = Object.entries(object).filter(([, value]) => value !== undefined);
  return given.length > 0 ? (Object.fromEntries(given) as T) : undefined;
}

const changedFields = <T extends object>(before: T, after: T): Partial<T> =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => !isSame(value, before[key as keyof T]))) as T;

function listChanges<T extends Item, Change>(
  before: T[],
  after: T[],
  changeOf: (item: T, was: T | undefined) => Change,
): ListChanges<Change> | undefined {
  const [former, order] = [before, after].map((items) => items.map(({ id }) => id));
  const changed = after.flatMap((item) => {
    const was = before.find(({ id }) => id === item.id);
    return isSame(item, was) ? [] : [changeOf(item, was)];
  });
  return unlessEmpty({
    order: isSame(former, order) ? undefined : order,
    changed: changed.length > 0 ? changed : undefined,
  });
}

const whole = <T>(item: T): T => item;

function plateChanges({ id, widgets, ...fields }: StreamPlate, was?: StreamPlate): PlateChanges {
  const { id: _, widgets: formerWidgets = [], ...former } = was ?? {};
  const names = Object.keys(unlessEmpty(former) ?? {}) as (keyof PlateFields)[];
  const without = names.filter((name) => fields[name] === undefined);
  const rest = {
    ...changedFields<PlateFields>(former, fields),
    without: without.length > 0 ? without : undefined,
    widgets: listChanges(formerWidgets, widgets, whole),
  };
  return { id, ...unlessEmpty(rest) };
}

function changesBetween(before: StreamView, after: StreamView): StreamChanges | undefined {
  const { characters, foes, board, clocks, ...fields } = after;
  return unlessEmpty({
    ...changedFields<typeof fields>(before, fields),
    characters: listChanges(before.characters, characters, plateChanges),
    foes: listChanges(before.foes, foes, plateChanges),
    board: listChanges(before.board, board, whole),
    clocks: listChanges(before.clocks, clocks, whole),
  });
}

/** Both views are public. With none before, and for the log's first entry, all of the view is kept. */
export function streamChangesBetween(before: View | undefined, after: View, seq: number): StreamChanges | undefined {
  const [from, to] = [before && seq > 1 ? streamViewOf(before) : undefined, streamViewOf(after)];
  if (!to) return undefined;
  return from ? changesBetween(from, to) : { whole: true, ...changesBetween(EMPTY_STREAM_VIEW, to) };
}
