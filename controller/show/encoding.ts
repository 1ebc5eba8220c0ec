import { hasParts, type Parts } from '../../engine/play/json.ts';
import type { Entry, LiveMessage } from '../../wire/messages.ts';
import type { Patch } from '../../wire/patches.ts';

type EntryMessage = Extract<LiveMessage, { type: 'entry' }>;

const bytesOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

const marks = new Map<string, Buffer>();

/** Punctuation, and the names of fields. */
function mark(text: string): Buffer {
  let bytes = marks.get(text);
  if (!bytes) {
    bytes = Buffer.from(text);
    marks.set(text, bytes);
  }
  return bytes;
}

const written = new WeakMap<object, Buffer>();

function once<Part extends object>(part: Part, write: (part: Part) => Buffer = bytesOf): Buffer {
  let bytes = written.get(part);
  if (!bytes) {
    bytes = write(part);
    written.set(part, bytes);
  }
  return bytes;
}

/** Writes an object part by part, leaving its lists to `writeList`. It must have a plain field too, such as an id. */
function writeApart(pieces: Buffer[], whole: object, writeList: (list: object[]) => void): Buffer[] {
  const rest: Parts = {};
  const start = pieces.push(mark('')) - 1;
  for (const key in whole) {
    const value = (whole as Parts)[key];
    if (!hasParts(value) || value.length === 0) rest[key] = value;
    else {
      pieces.push(mark(`,"${key}":`));
      if (Array.isArray(value)) writeList(value);
      else pieces.push(once(value));
    }
  }
  pieces[start] = Buffer.from(JSON.stringify(rest).slice(0, -1));
  pieces.push(mark('}'));
  return pieces;
}

/** A plate, a panel, a prompt or a widget. When one changes, most of its parts have not. */
function bytesOfItem(item: object): Buffer {
  const pieces: Buffer[] = [];
  return Buffer.concat(writeApart(pieces, item, (list) => pieces.push(once(list))));
}

const opening = ({ entry, cue }: EntryMessage): Buffer[] => [
  mark('{"type":"entry","entry":'),
  once(entry),
  mark(',"cue":'),
  once(cue),
];

/** A message as JSON, in pieces. The parts of an entry's message never change, so each is written only once. */
export function encoded(message: LiveMessage): Buffer[] {
  if (message.type !== 'entry') return [bytesOf(message)];
  const { view, desk } = message;
  const pieces = opening(message);
  if (desk) pieces.push(mark(',"desk":'), bytesOf(desk));
  pieces.push(mark(',"view":'));
  writeApart(pieces, view, (list) => {
    list.forEach((item, at) => {
      pieces.push(mark(at ? ',' : '['), once(item, bytesOfItem));
    });
    pieces.push(mark(']'));
  });
  pieces.push(mark('}'));
  return pieces;
}

export const encodedPatch = (message: EntryMessage, patch: Patch): Buffer[] => [
  ...opening(message),
  Buffer.from(`,"patch":${JSON.stringify(patch)}}`),
];

/** The entry, with `ok`. */
export const encodedAnswer = (entry: Entry): Buffer => Buffer.concat([mark('{"ok":true,'), once(entry).subarray(1)]);
