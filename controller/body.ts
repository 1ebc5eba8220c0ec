import type { IncomingMessage } from 'node:http';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { visit } from 'jsonc-parser';
import type { ZodType } from 'zod';
import { checked, Problem } from './problem.ts';

/** Refuses a body that is too large. It comes before the body is read. */
export type BodyLimit = (c: Context<{ Bindings: HttpBindings }>) => Promise<unknown> | undefined;

function limit(maxSize: number, message: string): BodyLimit {
  const onError = (): never => {
    throw new Problem(413, 'too-large', message);
  };
  const counting = bodyLimit({ maxSize, onError });
  // Counting makes a web stream of the body, which costs more than a roll. A declared length needs none.
  return (c) => {
    const { headers } = c.env.incoming;
    if (headers['transfer-encoding']) return counting(c, async () => {});
    return Number(headers['content-length']) > maxSize ? onError() : undefined;
  };
}

const SMALL_BYTES = 64 * 2 ** 10;

export const smallBody = limit(SMALL_BYTES, "Too large: a request's body is at most 64 KiB.");
export const contentBody = limit(2 ** 20, 'Too large: a file of cards or other content is at most 1 MiB.');
export const importBody = limit(256 * 2 ** 20, 'Too large: an import is at most 256 MiB.');

const cutShort = (): never => {
  throw new Problem(400, 'cut-short', 'The request was cut short.');
};

function decoded(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem(400, 'bad-encoding', 'This is not UTF-8 text. Save the file again with the encoding UTF-8.');
  }
}

/** `JSON.parse` often leaves the line out. */
function placeOfFault(text: string): string {
  let place = '';
  const onError = (_error: number, _offset: number, _length: number, line: number, column: number): never => {
    place = ` at line ${line + 1}, column ${column + 1}`;
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first fault ends the reading.
  }
  return place;
}

function parsed(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (thrown) {
    const cause = (thrown as SyntaxError).message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    throw new Problem(400, 'bad-json', `This is not valid JSON${placeOfFault(text)}: ${cause}.`);
  }
}

export const textOf = async (c: Context): Promise<string> => decoded(await c.req.arrayBuffer().catch(cutShort));

export const jsonOf = async (c: Context): Promise<unknown> => parsed(await textOf(c));

/** Whether its body is small, and all here. */
export const hasArrived = ({ headers, readableLength }: IncomingMessage): boolean =>
  readableLength > 0 && readableLength <= SMALL_BYTES && readableLength === Number(headers['content-length']);

/** Only for a body that `hasArrived`. */
export const arrivedJsonOf = (incoming: IncomingMessage): unknown => parsed(decoded(incoming.read()));

export const bodyOf = async <T>(c: Context, schema: ZodType<T>): Promise<T> => checked(schema, await jsonOf(c));
