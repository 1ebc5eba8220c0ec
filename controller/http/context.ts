import type { ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Failure } from '../../wire/messages.ts';
import type { Answer } from '../table/outlet.ts';

export interface Env {
  Bindings: HttpBindings;
}

/** On every response. A page replaces the policy with its own. */
export const HEADERS = new Map([
  ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'same-origin'],
  ['Cache-Control', 'no-store'],
]);

const JSON_HEADERS = [...HEADERS, ['Content-Type', 'application/json']].flat();

export const OK = { ok: true } as const;

/** The contract's error: the status goes on the response, not in it. */
const errorBody = ({ error }: Failure): Failure => ({ ok: false, error });

export const refuse = (c: Context, failure: Failure & { status: number }): Response =>
  c.json(errorBody(failure), failure.status as ContentfulStatusCode);

export function sendJson(outgoing: ServerResponse, status: number, json: Buffer): void {
  outgoing.writeHead(status, [...JSON_HEADERS, 'Content-Length', json.length]).end(json);
}

export function sendAnswer(outgoing: ServerResponse, answer: Answer): void {
  const body = answer.ok ? answer : errorBody(answer);
  sendJson(outgoing, answer.ok ? 200 : answer.status, Buffer.from(JSON.stringify(body)));
}

/** A long answer, sent as it is made. */
export function streamOf(pieces: AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
}
