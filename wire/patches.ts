import { dequal } from 'dequal';
import type { Forms } from '../engine/screen/packing.ts';
import type { Cue } from './cue.ts';
import type { GmStatus } from './gm-status.ts';
import type { Entry, EntryMessage, SentMessage, SentView } from './messages.ts';

type Path = (string | number)[];

/** Each change sets the value `at` a path (`is`), moves an item there `from` its old place, or else removes it. */
export type Patch = { at: Path; is?: unknown; from?: number }[];

/** What a page was last told. The controller and the page each keep it, so that only the changes need to be sent. */
export interface Baseline {
  view?: SentView;
  forms?: Forms;
  desk?: GmStatus;
}

/** An `entry` message, for a page that asked for patches. */
export interface PatchedEntry {
  type: 'entry';
  entry: Entry;
  cue: Cue;
  patch: Patch;
}

type Properties = Record<string, unknown>;

const isRecord = (value: unknown): value is Properties =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const idOf = (value: unknown): unknown => (isRecord(value) ? value.id : undefined);

/** Where an item stood in the old list. One with no id, or with a new one, is compared with whatever stood in its place. */
function formerPlace(old: unknown[], item: unknown, place: number): number {
  const id = idOf(item);
  if (id === undefined || id === idOf(old[place])) return place;
  const found = old.findIndex((other) => idOf(other) === id);
  return found < 0 ? place : found;
}

/** A `from` names a place by its path before the patch, so it cannot be used inside an item that has moved. */
export function patchBetween(old: unknown, fresh: unknown, at: Path = [], hasMoved = false): Patch {
  if (dequal(old, fresh)) return [];
  if (Array.isArray(old) && Array.isArray(fresh)) {
    const items = fresh.flatMap((item, place) => {
      const from = hasMoved ? place : formerPlace(old, item, place);
      const changes = patchBetween(old[from], item, [...at, place], hasMoved || from !== place);
      return from === place ? changes : [{ at: [...at, place], from }, ...changes];
    });
    return [...patchBetween(old.length, fresh.length, [...at, 'length']), ...items];
  }
  if (isRecord(old) && isRecord(fresh) && old.id === fresh.id) {
    const keys = Object.keys({ ...fresh, ...old });
    return keys.flatMap((key) => patchBetween(old[key], fresh[key], [...at, key], hasMoved));
  }
  return [{ at, is: fresh }];
}

function withValue(whole: unknown, [key, ...deeper]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(whole) ? [...whole] : { ...(whole as Properties) }) as Properties;
  copy[key] = withValue(copy[key], deeper, value);
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

const valueAt = (whole: unknown, path: Path): unknown => path.reduce((value, key) => (value as Properties)[key], whole);

/** Leaves `old` as it was, since a page goes on showing it until the reveal. */
export const patched = (old: unknown, patch: Patch): unknown =>
  patch.reduce(
    (whole, { at, is, from }) =>
      withValue(whole, at, from === undefined ? is : valueAt(old, [...at.slice(0, -1), from])),
    old,
  );

export function baselineAfter(baseline: Baseline, message: SentMessage): Baseline {
  const { view, forms, desk } = message as Baseline;
  if (view) return { view, forms, desk: desk ?? baseline.desk };
  return desk ? { ...baseline, desk } : baseline;
}

export function entryAsPatch(baseline: Baseline, message: EntryMessage<SentView>): PatchedEntry {
  const { type, entry, cue } = message;
  return { type, entry, cue, patch: patchBetween(baseline, baselineAfter(baseline, message)) };
}

/** Gives a function that turns each message of one connection into what it would have been without patches. */
export function unpatching(): (sent: SentMessage | PatchedEntry) => SentMessage {
  let baseline: Baseline = {};
  const whole = ({ patch, ...rest }: PatchedEntry): SentMessage =>
    ({ ...rest, ...(patched(baseline, patch) as Baseline) }) as SentMessage;
  return (sent) => {
    const message = 'patch' in sent ? whole(sent) : sent;
    baseline = baselineAfter(baseline, message);
    return message;
  };
}
