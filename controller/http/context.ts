import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Failure } from '../../wire/messages.ts';

export interface Env {
  Bindings: HttpBindings;
}

export const OK = { ok: true } as const;

/** The contract's error: the status goes on the response, not in it. */
export const refuse = (c: Context, { status, error }: Failure & { status: number }): Response =>
  c.json({ ok: false, error }, status as ContentfulStatusCode);

/** Writes the response at once, where Hono would wait for the handler to end. That then returns `RESPONSE_ALREADY_SENT`. */
export function sendNow(c: Context<Env>, json: Buffer): void {
  c.env.outgoing.writeHead(200, { 'Content-Type': 'application/json', 'Content-Length': json.length }).end(json);
}
