import type { HttpBindings } from '@hono/node-server';
import { inSlices } from '../slices.ts';

export interface Env {
  Bindings: HttpBindings;
}

export const OK = { ok: true } as const;

/** A long answer, sent as it is made. */
export function streamOf(pieces: AsyncIterator<string | Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
    async cancel(): Promise<void> {
      await pieces.return?.();
    },
  });
}

/** The JSON of an object with one long list, written in slices. The list comes after the `others`, under its key. */
export async function* jsonWithList(
  key: string,
  items: Iterable<unknown>,
  others: object = {},
): AsyncGenerator<string> {
  yield JSON.stringify({ ...others, [key]: [] }).slice(0, -']}'.length);
  let comma = '';
  for await (const item of inSlices(items)) {
    yield comma + JSON.stringify(item);
    comma = ',';
  }
  yield ']}';
}
