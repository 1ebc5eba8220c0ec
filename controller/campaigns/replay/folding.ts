import type { ListChanges, PlateChanges, StreamChanges } from '../../store/records/stream-changes.ts';
import { EMPTY_STREAM_VIEW, type StreamPlate, type StreamView } from './stream-view.ts';

/** An id that names nothing is passed over. */
function listAfter<T extends { id: string }, Change extends { id: string }>(
  items: T[],
  changes: ListChanges<Change> | undefined,
  changed: (change: Change, was: T | undefined) => T,
): T[] {
  if (!changes) return items;
  const byId = new Map(items.map((item) => [item.id, item]));
  const order = new Set(changes.order ?? byId.keys());
  for (const change of changes.changed ?? []) byId.set(change.id, changed(change, byId.get(change.id)));
  return [...order].flatMap((id) => byId.get(id) ?? []);
}

const replaced = <T>(item: T): T => item;

function plateAfter({ without = [], widgets, ...fields }: PlateChanges, was?: StreamPlate): StreamPlate {
  const plate = { ...was, ...fields, widgets: listAfter(was?.widgets ?? [], widgets, replaced) };
  for (const name of without) delete plate[name];
  return plate;
}

/** The stream's view after an entry. It stays empty until an entry has all of it, as none that is older than replays does. */
export function streamViewAfter(view: StreamView, changes: StreamChanges | undefined): StreamView {
  if (!changes || (view === EMPTY_STREAM_VIEW && !changes.whole)) return view;
  const { whole, characters, foes, board, clocks, ...fields } = changes;
  const before = whole ? EMPTY_STREAM_VIEW : view;
  return {
    ...before,
    ...fields,
    characters: listAfter(before.characters, characters, plateAfter),
    foes: listAfter(before.foes, foes, plateAfter),
    board: listAfter(before.board, board, replaced),
    clocks: listAfter(before.clocks, clocks, replaced),
  };
}
