import { Readable } from 'node:stream';
import { piecesOf } from '../body.ts';
import { inSlices } from '../slices.ts';
import { damagedMedia } from './faults.ts';

export async function checkSound(bytes: Buffer, mimeType: string): Promise<void> {
  const { parseStream } = await import('music-metadata');
  const stream = Readable.from(inSlices(piecesOf(bytes)), { objectMode: false });
  const read = await parseStream(stream, { mimeType, size: bytes.length }, { duration: true, skipCovers: true }).catch(
    () => undefined,
  );
  if (!read?.format.duration) throw damagedMedia('sound');
}
