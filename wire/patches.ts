import type { Cue } from './cue.ts';
import type { GmStatus } from './gm-status.ts';
import type { Entry, LiveMessage, TableView } from './messages.ts';

type Path = (string | number)[];

/** The part `at` a path now `is` a value, has moved there `from` another place in its list, or else is gone. */
export type Patch = { at: Path; is?: unknown; from?: number }[];

/** What a page was last told. The controller and the page each keep it, so that only a change need travel. */
export interface Known {
  view?: TableView;
  desk?: GmStatus;
}

/** An `entry` message, for a page that asked for patches. */
export interface PatchedEntry {
  type: 'entry';
  entry: Entry;
  cue: Cue;
  patch: Patch;
}

type Parts = Record<string, unknown>;

const isRecord = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Views share the parts that a command left alone, so this looks into few. Neither side may be changed afterwards. */
export function patchBetween(before: object, after: object): Patch {
  const patch: Patch = [];
  const path: Path = [];
  const compareAt = (key: string | number, old: unknown, fresh: unknown): void => {
    if (old === fresh) return;
    path.push(key);
    compare(old, fresh);
    path.pop();
  };
  const compare = (old: unknown, fresh: unknown): void => {
    if (Array.isArray(old) && Array.isArray(fresh)) {
      compareAt('length', old.length, fresh.length);
      for (let place = 0; place < fresh.length; place++) {
        const from = old[place] === fresh[place] ? place : old.indexOf(fresh[place]);
        if (from < 0) compareAt(place, old[place], fresh[place]);
        else if (from !== place) patch.push({ at: [...path, place], from });
      }
    } else if (isRecord(old) && isRecord(fresh) && old.id === fresh.id) {
      for (const key in fresh) compareAt(key, old[key], fresh[key]);
      for (const key in old) if (!(key in fresh)) compareAt(key, old[key], undefined);
    } else patch.push({ at: path.slice(), is: fresh });
  };
  compare(before, after);
  return patch;
}

function withPart(whole: unknown, [key, ...deeper]: Path, part: unknown): unknown {
  if (key === undefined) return part;
  const copy = (Array.isArray(whole) ? [...whole] : { ...(whole as Parts) }) as Parts;
  copy[key] = withPart(copy[key], deeper, part);
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

const partAt = (whole: unknown, path: Path): unknown => path.reduce((part, key) => (part as Parts)[key], whole);

/** Leaves `old` as it was, since a page goes on showing it until the reveal. */
export const patched = (old: unknown, patch: Patch): unknown =>
  patch.reduce(
    (whole, { at, is, from }) => withPart(whole, at, from === undefined ? is : partAt(old, [...at.slice(0, -1), from])),
    old,
  );

export const knownAfter = ({ view, desk }: Known, message: LiveMessage): Known => ({
  view: 'view' in message ? message.view : view,
  desk: ('desk' in message && message.desk) || desk,
});

/** For one connection: gives each message as it would have come without patches. */
export function unpatching(): (sent: LiveMessage | PatchedEntry) => LiveMessage {
  let known: Known = {};
  const whole = ({ patch, ...rest }: PatchedEntry): LiveMessage =>
    ({ ...rest, ...(patched(known, patch) as Known) }) as LiveMessage;
  return (sent) => {
    const message = 'patch' in sent ? whole(sent) : sent;
    known = knownAfter(known, message);
    return message;
  };
}
