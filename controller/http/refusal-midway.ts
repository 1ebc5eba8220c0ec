import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { failureOf } from '../problem.ts';
import { streamOf } from './context.ts';

/** A browser reads no answer while it is still sending, so the response ends only once the whole upload has come. */
async function* untilUploaded(answer: string, incoming: IncomingMessage): AsyncGenerator<string> {
  yield answer;
  await finished(incoming.resume()).catch(() => {});
}

export function refusalMidway(thrown: unknown, incoming: IncomingMessage): Response {
  const { status, ...failure } = failureOf(thrown);
  const json = JSON.stringify(failure);
  const headers = { 'Content-Type': 'application/json', 'Content-Length': String(Buffer.byteLength(json)) };
  return new Response(streamOf(untilUploaded(json, incoming)), { status, headers });
}
