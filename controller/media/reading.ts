import pLimit from 'p-limit';
import { MEDIA_FORMATS, type MediaFormat } from '../../wire/media.ts';
import type { MediaFile } from '../store/folder/media.ts';
import { unusable } from './faults.ts';
import { checkFont } from './fonts.ts';
import { checkPicture, storedPicture } from './pictures.ts';
import { checkSound } from './sounds.ts';

/** The format in which each kind of file is stored, by the ending that its content calls for. */
const STORED_AS: Record<string, MediaFormat> = {
  png: 'webp',
  apng: 'webp',
  jpg: 'webp',
  webp: 'webp',
  mp3: 'mp3',
  ogg: 'ogg',
  oga: 'ogg',
  opus: 'ogg',
  wav: 'wav',
  woff2: 'woff2',
  ttf: 'ttf',
  otf: 'otf',
};

const TAKEN = 'Doomcast takes a picture (PNG, JPEG, WebP), a sound (MP3, Ogg, WAV) or a font (WOFF2, TTF, OTF).';

/** The largest picture takes a few hundred megabytes while it is decoded. */
const oneAtATime = pLimit(1);

/** Goes by the content, whatever the file calls itself. */
export async function formatFor(bytes: Buffer): Promise<MediaFormat> {
  if (bytes.length === 0) throw unusable(`This file is empty. ${TAKEN}`);
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const format = found && STORED_AS[found.ext];
  if (format) return format;
  // Text saved as UTF-16 begins as an MP1 does.
  const cause =
    found && found.ext !== 'mp1'
      ? `This file’s format is ${found.ext.toUpperCase()}.`
      : 'This file is of another kind.';
  throw unusable(`${cause} ${TAKEN}`);
}

/** Refuses a file that is damaged. */
export function checkMedia({ bytes, format }: MediaFile): Promise<void> {
  const { kind, type } = MEDIA_FORMATS[format];
  return oneAtATime({ picture: checkPicture, sound: checkSound, font: checkFont }[kind], bytes, type);
}

/** A picture is made anew, and a sound or a font is kept as it came. */
export async function readyToStore(file: MediaFile): Promise<MediaFile> {
  if (file.format === 'webp') return { ...file, bytes: await oneAtATime(storedPicture, file.bytes) };
  await checkMedia(file);
  return file;
}
