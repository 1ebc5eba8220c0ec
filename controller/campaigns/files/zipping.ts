import { basename } from 'node:path';
import { type PassThrough, Readable } from 'node:stream';
import { mediaIn, type Uses, withStoredMedia } from '../../media/uses.ts';
import type { MediaFolder } from '../../store/folder/media.ts';
import type { CastAndTheme } from '../../store/records/cast-and-theme.ts';

/** Leaves out any file that was lost or damaged on the disk, since a zip that named it could not be read back. */
export async function soundMedia(given: CastAndTheme, media: MediaFolder): Promise<CastAndTheme> {
  const sound = new Set<string>();
  for (const id of mediaIn(given).keys()) if (await media.read(id)) sound.add(id);
  return withStoredMedia(given, { kindOf: (id) => (sound.has(id) ? media.kindOf(id) : undefined) });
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
  zip.on('error', breakOff);
  zip.addReadStream(Readable.from(json, { objectMode: false }).on('error', breakOff), name);
  for (const id of uses.keys()) {
    const path = media.pathOf(id);
    zip.addFile(path, `media/${basename(path)}`, { compress: false, mode: 0o100644 });
  }
  zip.end();
  yield* output;
}
