import { Readable } from 'node:stream';
import { piecesOf } from '../body.ts';
import { inSlices } from '../slices.ts';
import { damagedMedia, unusable } from './faults.ts';

/** What browsers play, as music-metadata names it. 65534 is the WAV of 24 bits or of many channels. */
const PLAYABLE = /^(MPEG [\d.]+ Layer 3|Vorbis I|Opus|FLAC|PCM|IEEE_FLOAT|ALAW|MULAW|non-PCM \(65534\))$/;
const BROKEN_OGG = /^(Corrupt Ogg content|End-of-stream reached)/;
/** A program that writes a WAV as it goes cannot know its length, and puts a huge one in its place. */
const UNKNOWN_LENGTH = 0x7fff0000;

function statedByWav(bytes: Buffer): number {
  const stated = bytes.readUInt32LE(4);
  return stated < UNKNOWN_LENGTH ? stated : 0;
}

/** Encoders begin an MP3 with a Xing or Info header, whose flags say that the counts of frames and of bytes follow. */
function statedByMp3(bytes: Buffer): number {
  const at = Math.max(...['Xing', 'Info'].map((name) => bytes.indexOf(`${name}\0\0\0\x0f`)));
  return at < 0 || at + 16 > bytes.length ? 0 : bytes.readUInt32BE(at + 12);
}

/** The library reads a file that was cut short as a shorter sound, so the length that a file states is checked here. */
const STATED_LENGTH: Record<string, (bytes: Buffer) => number> = {
  'audio/wav': statedByWav,
  'audio/mpeg': statedByMp3,
};

export async function checkSound(bytes: Buffer, mimeType: string): Promise<void> {
  const { parseStream } = await import('music-metadata');
  const stream = Readable.from(inSlices(piecesOf(bytes)), { objectMode: false });
  const options = { duration: true, skipCovers: true };
  const read = await parseStream(stream, { mimeType, size: bytes.length }, options).catch(() => undefined);
  const { codec, duration } = read?.format ?? {};
  // The library finds no duration for FLAC in an Ogg.
  const isEmpty = !duration && codec !== 'FLAC';
  const isBroken = read?.quality.warnings.some(({ message }) => BROKEN_OGG.test(message));
  if (!codec || isEmpty || isBroken || (STATED_LENGTH[mimeType]?.(bytes) ?? 0) > bytes.length)
    throw damagedMedia('sound');
  if (!PLAYABLE.test(codec))
    throw unusable(`Browsers cannot play this sound, which is ${codec}. Save it again as an MP3.`);
}
