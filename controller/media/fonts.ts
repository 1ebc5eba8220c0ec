import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import type { Font } from 'fontkit';
import { damagedMedia } from './faults.ts';

/** No browser loads a font that lacks one of these. */
const NEEDED_TABLES = ['cmap', 'head', 'hhea', 'hmtx', 'maxp'];
/** The largest fonts for Chinese and Japanese are about half of this. */
const MOST_UNPACKED_BYTES = 64 * 2 ** 20;

/** What fontkit reads on opening a file, and leaves out of its types. Its stream then stands just past the directory. */
type Opened = Font & {
  directory: {
    tables: Record<string, { offset: number; length: number }>;
    length: number;
    totalCompressedSize: number;
  };
  stream: { pos: number };
};

/** Reading a table would make fontkit unpack the whole font while the table waits, so it is unpacked on another thread. */
async function isWholeWoff2({ directory, stream }: Opened, bytes: Buffer): Promise<boolean> {
  const packed = bytes.subarray(stream.pos, stream.pos + directory.totalCompressedSize);
  await promisify(brotliDecompress)(packed, { maxOutputLength: MOST_UNPACKED_BYTES, chunkSize: 2 ** 20 });
  return directory.length === bytes.length;
}

const isWholeOpenType = (font: Opened, bytes: Buffer): boolean =>
  Object.values(font.directory.tables).every(({ offset, length }) => offset + length <= bytes.length) &&
  font.unitsPerEm > 0 &&
  font.glyphForCodePoint(0x41).advanceWidth >= 0;

export async function checkFont(bytes: Buffer, type: string): Promise<void> {
  const { create } = await import('fontkit');
  const isSound = async (): Promise<boolean> => {
    const font = create(bytes) as Opened;
    const isWhole = type === 'font/woff2' ? isWholeWoff2 : isWholeOpenType;
    return NEEDED_TABLES.every((tag) => tag in font.directory.tables) && isWhole(font, bytes);
  };
  if (!(await isSound().catch(() => false))) throw damagedMedia('font');
}
