import { type PassThrough, Readable } from 'node:stream';
import { piecesOf } from '../../body.ts';
import { mediaIn, type Uses, withStoredMedia } from '../../media/uses.ts';
import { inSlices } from '../../slices.ts';
import type { MediaFolder } from '../../store/folder/media.ts';
import type { CastAndTheme } from '../../store/records/cast-and-theme.ts';

/** Leaves out any file that was lost or damaged on the disk, since a zip that named it could not be read back. */
export async function soundMedia(given: CastAndTheme, media: MediaFolder): Promise<CastAndTheme> {
  const sound = new Set<string>();
  for (const id of mediaIn(given).keys()) if (await media.read(id)) sound.add(id);
  return withStoredMedia(given, { kindOf: (id) => (sound.has(id) ? media.kindOf(id) : undefined) });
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
  zip.addReadStream(streamOf(json), name);
  for (const id of uses.keys())
    zip.addReadStream(streamOf(bytesOf(id, media)), `media/${media.nameOf(id)}`, { compress: false });
  zip.end();
  yield* output;
}
