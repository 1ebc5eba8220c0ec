import type { HttpBindings } from '@hono/node-server';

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
