import { type PassThrough, Readable } from 'node:stream';
import { piecesOf } from '../../body.ts';
import { mediaIn, type Uses, withStoredMedia } from '../../media/uses.ts';
import { inSlices } from '../../slices.ts';
import type { MediaFolder } from '../../store/folder/media.ts';
import type { CastAndTheme } from '../../store/records/cast-and-theme.ts';

/** Those of these files that are of their kind, and have not been lost or damaged on the disk. */
export async function soundAmong(uses: Uses, media: MediaFolder): Promise<Uses> {
  const sound: Uses = new Map();
  for (const [id, kind] of uses) if (media.kindOf(id) === kind && (await media.read(id))) sound.set(id, kind);
  return sound;
}

/** Leaves out any file that was lost or damaged on the disk, since a zip that named it could not be read back. */
export async function soundMedia(given: CastAndTheme, media: MediaFolder): Promise<CastAndTheme> {
  const sound = await soundAmong(mediaIn(given), media);
  return withStoredMedia(given, { kindOf: (id) => sound.get(id) });
}

async function* bytesOf(id: string, media: MediaFolder): AsyncGenerator<Uint8Array> {
  const file = await media.read(id);
  if (!file) throw new Error(`The file ${id} was removed while a zip was being made.`);
  yield* inSlices(piecesOf(file.bytes));
}

/** A zip of one JSON file and its media, made as it is sent. It breaks off if any part cannot be read. */
export async function* zipOf(
  name: string,
  json: AsyncIterable<string> | Iterable<string>,
  uses: Uses,
  media: MediaFolder,
): AsyncGenerator<Uint8Array> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const breakOff = (error: Error): unknown => output.destroy(error);
  const streamOf = (pieces: typeof json | AsyncIterable<Uint8Array>): Readable =>
    Readable.from(pieces, { objectMode: false }).on('error', breakOff);
  zip.on('error', breakOff);
  // A fault that comes before the output is read is thrown when it is.
  output.on('error', () => {});
  zip.addReadStream(streamOf(json), name);
  for await (const id of inSlices(uses.keys()))
    zip.addReadStream(streamOf(bytesOf(id, media)), `media/${media.nameOf(id)}`, { compress: false });
  zip.end();
  yield* output;
}
