import type { IncomingMessage } from 'node:http';
import { textInSlices, tooLarge } from '../../body.ts';
import type { Uses } from '../../media/uses.ts';
import { cutShort, Problem } from '../../problem.ts';
import type { Store } from '../../store/store.ts';
import { ScratchFile } from './scratch.ts';
import { Zip } from './unzipping.ts';

interface Limit {
  bytes: number;
  /** It follows "Too large:". */
  wording: string;
}

/** `zip` holds both for the zip and for all that is in it. */
export type Limits = Record<'json' | 'zip', Limit>;

/** An export or a theme as it was sent: a JSON file, alone or in a zip with its media. */
export interface Upload {
  text: AsyncIterable<string>;
  /** The most that its media can take on the disk. */
  mediaBytes: number;
  /** Stores these files of a zip, if it has them all and they are all sound. A JSON file alone has none to store. */
  storeMedia(uses: Uses): Promise<void>;
}

const ZIP_MARK = 'PK';

export function holdTo(limit: Limit, bytes: number): void {
  if (bytes > limit.bytes) throw tooLarge(limit.wording);
}

/** Hono's `bodyLimit` would hold a body of no declared length in memory, so it is counted here as it comes. */
async function* counted(start: Buffer, rest: AsyncIterable<Buffer>, limit: Limit): AsyncGenerator<Uint8Array> {
  let length = start.length;
  yield start;
  try {
    for await (const chunk of rest) {
      length += chunk.length;
      holdTo(limit, length);
      yield chunk;
    }
  } catch (thrown) {
    throw thrown instanceof Problem ? thrown : cutShort();
  }
}

async function startOf(chunks: AsyncIterator<Buffer>): Promise<Buffer> {
  let start = Buffer.alloc(0);
  while (start.length < ZIP_MARK.length) {
    const { done, value } = await chunks.next().catch(() => Promise.reject(cutShort()));
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  return start;
}

async function unzipped(scratch: ScratchFile, { media }: Store, limits: Limits): Promise<Upload> {
  const zip = await Zip.open(scratch.fd);
  const json = zip.json();
  holdTo(limits.json, json.size);
  holdTo(limits.zip, zip.bytes);
  return {
    text: textInSlices(json.bytes),
    mediaBytes: zip.bytes - json.size,
    async storeMedia(uses): Promise<void> {
      for (const [id, kind] of uses) await zip.check(id, kind);
      for (const id of uses.keys()) await media.put(await zip.media(id));
    },
  };
}

/** Hands a request's body to `use`. JSON is read as it comes, but a zip waits on the disk, since its index is at its end. */
export async function withUpload<T>(
  incoming: IncomingMessage,
  store: Store,
  limits: Limits,
  use: (upload: Upload) => Promise<T>,
): Promise<T> {
  const declared = Number(incoming.headers['content-length']);
  holdTo(limits.zip, declared);
  // The request stays open after a refusal, so that it can still be answered.
  const chunks = incoming.iterator({ destroyOnReturn: false });
  let scratch: ScratchFile | undefined;
  try {
    const start = await startOf(chunks);
    const isZip = start.toString('latin1', 0, ZIP_MARK.length) === ZIP_MARK;
    const limit = isZip ? limits.zip : limits.json;
    holdTo(limit, declared);
    const bytes = counted(start, chunks, limit);
    if (!isZip) return await use({ text: textInSlices(bytes), mediaBytes: 0, storeMedia: async () => {} });
    scratch = await ScratchFile.in(store.folder);
    for await (const chunk of bytes) await scratch.put(chunk);
    return await use(await unzipped(scratch, store, limits));
  } finally {
    await chunks.return?.();
    await scratch?.close();
  }
}
