import type { IncomingMessage } from 'node:http';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ZodType } from 'zod';
import { clean } from '../engine/text.ts';
import { JsonReader, placeRead } from './json-reader.ts';
import { checked, cutShort, faultAt, Problem } from './problem.ts';
import { inSlices } from './slices.ts';

/** Refuses a body that is too large. It comes before the body is read. */
export type BodyLimit = (c: Context<{ Bindings: HttpBindings }>) => Promise<unknown> | undefined;

const tooLarge = (message: string) => (): never => {
  throw new Problem(413, 'too-large', `Too large: ${message}.`);
};

function limit(maxSize: number, onError: () => never): BodyLimit {
  const counting = bodyLimit({ maxSize, onError });
  // Counting makes a web stream of the body, which costs more than a roll. A declared length needs none.
  return (c) => {
    const { headers } = c.env.incoming;
    if (headers['transfer-encoding']) return counting(c, async () => {});
    return Number(headers['content-length']) > maxSize ? onError() : undefined;
  };
}

const SMALL_BYTES = 64 * 2 ** 10;
const IMPORT_BYTES = 256 * 2 ** 20;
/** As much as can be decoded and parsed in a slice. */
const PIECE_BYTES = 4 * 2 ** 10;
const MARK_BYTES = 3;
/** In one list or object of a body. They are all checked in one slice. */
const MOST_ITEMS = 2000;
/** In a file of content. No game takes one half as long, and tidying it to find that out is slow. */
const LONGEST_TEXT = 2000;

const tooLargeToImport = tooLarge('an import is at most 256 MiB');

export const smallBody = limit(SMALL_BYTES, tooLarge("a request's body is at most 64 KiB"));
export const contentBody = limit(2 ** 20, tooLarge('a file of cards or other content is at most 1 MiB'));
/** One of no declared length is counted by `importedText`, which never holds it whole. */
export const importBody: BodyLimit = ({ env }) =>
  Number(env.incoming.headers['content-length']) > IMPORT_BYTES ? tooLargeToImport() : undefined;

/** Turns the pieces of a body into text, by the byte order mark that it starts with. No piece at all ends it. */
function decoding(): (piece?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);
  return (piece) => {
    if (!decoder && piece) start = Buffer.concat([start, piece]);
    if (piece && start.length < MARK_BYTES) return '';
    const bytes = decoder ? piece : start;
    decoder ??= new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
    try {
      return decoder.decode(bytes, { stream: piece !== undefined });
    } catch {
      throw new Problem(400, 'bad-encoding', 'This is not UTF-8 text. Save the file again with the encoding UTF-8.');
    }
  };
}

function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

/** The text of a body, a piece at a time. Whatever is done with each piece counts towards its slice. */
async function* textIn(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoded = decoding();
  for await (const chunk of chunks) {
    for await (const piece of inSlices(piecesOf(chunk))) yield decoded(piece);
  }
  yield decoded();
}

async function* importedBytes(incoming: IncomingMessage): AsyncGenerator<Uint8Array> {
  let length = 0;
  try {
    // Left open after a refusal, so that it can still be answered.
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      length += chunk.length;
      if (length > IMPORT_BYTES) break;
      yield chunk;
    }
  } catch {
    throw cutShort();
  }
  if (length > IMPORT_BYTES) tooLargeToImport();
}

/** An import's text as it arrives. */
export const importedText = (incoming: IncomingMessage): AsyncIterable<string> => textIn(importedBytes(incoming));

async function bytesOf(c: Context): Promise<Uint8Array> {
  try {
    return new Uint8Array(await c.req.arrayBuffer());
  } catch {
    throw cutShort();
  }
}

const tooManyItems = (place: string): Problem => faultAt(place, 'Too long: a list holds at most 2,000 items.');

const tooLongAText = (place: string): Problem => faultAt(place, 'This text is far too long.');

/** Reads it in slices, and refuses a list as soon as it is too long. */
async function longJsonIn(bytes: Uint8Array, { isFile }: { isFile: boolean }): Promise<unknown> {
  const keysIn = new WeakMap<object, Set<unknown>>();
  const reader = new JsonReader((read) => {
    const { parent, key, value } = read;
    if (isFile && typeof value === 'string' && value.length > LONGEST_TEXT) throw tooLongAText(placeRead(read));
    if (!parent) return;
    const keys = keysIn.get(parent) ?? new Set();
    if (isFile && keys.has(key)) throw faultAt(placeRead(read), 'This name is given twice.');
    keysIn.set(parent, keys.add(key));
    if (keys.size > MOST_ITEMS) throw tooManyItems(placeRead({ ...read, key: undefined }));
  });
  for await (const text of textIn([bytes])) reader.write(text);
  return reader.end();
}

function shortJsonIn(bytes: Uint8Array): unknown {
  const decoded = decoding();
  const text = decoded(bytes) + decoded();
  try {
    return JSON.parse(text);
  } catch {
    // `JSON.parse` often leaves the line out.
    const reader = new JsonReader();
    reader.write(text);
    return reader.end();
  }
}

export async function jsonOf(c: Context): Promise<unknown> {
  const bytes = await bytesOf(c);
  return bytes.length > PIECE_BYTES ? longJsonIn(bytes, { isFile: false }) : shortJsonIn(bytes);
}

/** For a file that was edited by hand, in which a name given twice would lose a card. */
export const fileJsonOf = async (c: Context): Promise<unknown> => longJsonIn(await bytesOf(c), { isFile: true });

export async function textOf(c: Context): Promise<string> {
  let text = '';
  for await (const piece of textIn([await bytesOf(c)])) text += piece;
  return text;
}

/** The lines of a text, tidied, without the blank ones. */
export async function linesOf(c: Context): Promise<string[]> {
  const text = await textOf(c);
  const lines: string[] = [];
  for await (const [typed] of inSlices(text.matchAll(/[^\r\n]+/g))) {
    if (typed.length > LONGEST_TEXT) throw tooLongAText(`[${lines.length}]`);
    const line = clean(typed);
    if (line && lines.push(line) > MOST_ITEMS) throw tooManyItems('');
  }
  return lines;
}

/** Whether its body is short, and all here. */
export const hasArrived = ({ headers, readableLength }: IncomingMessage): boolean =>
  readableLength > 0 && readableLength <= PIECE_BYTES && readableLength === Number(headers['content-length']);

/** Only for a body that `hasArrived`. */
export const arrivedJsonOf = (incoming: IncomingMessage): unknown => shortJsonIn(incoming.read());

export const bodyOf = async <T>(c: Context, schema: ZodType<T>): Promise<T> => checked(schema, await jsonOf(c));
