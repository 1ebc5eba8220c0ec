import { Readable } from 'node:stream';
import { piecesOf } from '../body.ts';
import { inSlices } from '../slices.ts';
import { damagedMedia, unusable } from './faults.ts';

/** What browsers play, as music-metadata names it. 65534 is the WAV of 24 bits or of many channels. */
const PLAYABLE = /^(MPEG [\d.]+ Layer 3|Vorbis I|Opus|FLAC|PCM|IEEE_FLOAT|ALAW|MULAW|non-PCM \(65534\))$/;
const BROKEN_OGG = /^(Corrupt Ogg content|End-of-stream reached)/;
/** A program that writes a WAV as it goes cannot know its length, and puts a huge one in its place. */
const UNKNOWN_LENGTH = 0x7fff0000;
const ID3_HEADER_BYTES = 10;

/** An ID3 tag gives its length in four bytes of seven bits each. */
function withoutTags(mp3: Buffer): Buffer {
  let rest = mp3;
  while (rest.toString('latin1', 0, 3) === 'ID3')
    rest = rest.subarray(ID3_HEADER_BYTES + rest.subarray(6, 10).reduce((length, byte) => length * 128 + byte, 0));
  return rest;
}

/** Encoders begin an MP3 with a Xing or Info header, whose flags say that the counts of frames and of bytes follow. */
function statedByMp3(frames: Buffer): number {
  const at = Math.max(...['Xing', 'Info'].map((name) => frames.indexOf(`${name}\0\0\0\x0f`)));
  return at < 0 || at + 16 > frames.length ? 0 : frames.readUInt32BE(at + 12);
}

function statedByWav(bytes: Buffer): number {
  const stated = bytes.readUInt32LE(4);
  return stated < UNKNOWN_LENGTH ? stated : 0;
}

/**
 * The part of a file to parse, and the length that it states. The library would search a damaged MP3 or WAV for minutes,
 * and reads one that was cut short as a shorter sound. 7,500 bytes hold five of an MP3's longest frames.
 */
function headOf(bytes: Buffer, mimeType: string): { head: Buffer; statedLength: number } {
  if (mimeType === 'audio/ogg') return { head: bytes, statedLength: 0 };
  if (mimeType === 'audio/wav') return { head: bytes.subarray(0, 256 * 2 ** 10), statedLength: statedByWav(bytes) };
  const head = withoutTags(bytes).subarray(0, 7500);
  return { head, statedLength: statedByMp3(head) };
}

export async function checkSound(bytes: Buffer, mimeType: string): Promise<void> {
  const { head, statedLength } = headOf(bytes, mimeType);
  if (statedLength > bytes.length) throw damagedMedia('sound');

  const { parseStream } = await import('music-metadata');
  const stream = Readable.from(inSlices(piecesOf(head)), { objectMode: false, highWaterMark: 1 });
  const options = { duration: true, skipCovers: true };
  const read = await parseStream(stream, { mimeType, size: head.length }, options).catch(() => undefined);
  const { codec, duration } = read?.format ?? {};
  // The library finds no duration for FLAC in an Ogg.
  const isEmpty = !duration && codec !== 'FLAC';
  const isBroken = read?.quality.warnings.some(({ message }) => BROKEN_OGG.test(message));
  if (!codec || isEmpty || isBroken) throw damagedMedia('sound');
  if (!PLAYABLE.test(codec))
    throw unusable(`Browsers cannot play this sound, which is ${codec}. Save it again as an MP3.`);
}
