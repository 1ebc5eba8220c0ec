import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startController } from '../../support/controller.ts';
import { canvas, fetched, MP3, OGG, picture, ttf, upload, WOFF, WOFF2, wav, zip } from '../../support/media.ts';

let c;
beforeAll(async () => {
  c = await startController();
});
afterAll(() => c.stop());

const stored = async (bytes) => fetched(c, `/media/${await upload(c, bytes)}`);
const noise = () => sharp(randomBytes(64 * 64 * 3), { raw: { width: 64, height: 64, channels: 3 } });

async function refusalOf(bytes, type = 'image/png') {
  const { status, body } = await c.request('POST', '/media', bytes, undefined, { 'content-type': type });
  return `${status} ${body.error?.message}`;
}

const FILES = {
  PNG: ['image/webp', () => noise().png().toBuffer()],
  JPEG: ['image/webp', () => noise().jpeg().toBuffer()],
  WebP: ['image/webp', () => noise().webp().toBuffer()],
  MP3: ['audio/mpeg', () => MP3],
  Ogg: ['audio/ogg', () => OGG],
  WAV: ['audio/wav', wav],
  WOFF2: ['font/woff2', () => WOFF2],
  TTF: ['font/ttf', ttf],
};

describe.each(Object.entries(FILES))('a file in %s', (_, [type, make]) => {
  it('is stored once, whatever it calls itself, and is served as what it is', async () => {
    const bytes = await make();
    const id = await upload(c, bytes);
    expect(await upload(c, bytes)).toBe(id);
    expect(readdirSync(join(c.dataDir, 'media')).filter((name) => name.includes(id))).toHaveLength(1);
    const served = await fetched(c, `/media/${id}`);
    expect(Object.fromEntries(served.headers)).toMatchObject({
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringContaining('private'),
      vary: 'Authorization',
    });
    expect(served.bytes.equals(bytes)).toBe(!type.startsWith('image'));
  });

  it('is refused when it is cut short', async () => {
    const bytes = await make();
    expect(await refusalOf(bytes.subarray(0, Math.floor(bytes.length * 0.7)))).toMatch(/^415 .*damaged or cut short/);
  });
});

describe('a picture', () => {
  it('from a phone is turned upright, scaled down, and loses its place on the map', async () => {
    const leftHalf = { input: await canvas('red', 2000, 3000).png().toBuffer(), left: 0, top: 0 };
    const photo = await canvas('blue', 4000, 3000)
      .composite([leftHalf])
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });
    const { bytes } = await stored(photo);
    const { width, height, exif, xmp, orientation } = await sharp(bytes).metadata();
    expect([width, height, exif, xmp, orientation]).toEqual([1440, 1920, undefined, undefined, undefined]);
    const [red, , blue] = await sharp(bytes).extract({ left: 1400, top: 9, width: 1, height: 1 }).raw().toBuffer();
    expect(red - blue).toBeGreaterThan(200);
  });

  it('keeps its transparency and its size', async () => {
    const { bytes } = await stored(await picture('#ff000080'));
    const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, data[3]]).toEqual([40, 30, 128]);
  });

  it('may be 8,192 pixels long, and is refused by its header if it says more', async () => {
    expect((await stored(await canvas('red', 8192, 2).png().toBuffer())).status).toBe(200);
    expect(await refusalOf(await canvas('red', 2, 8193).png().toBuffer())).toMatch(/^415 .*2 by 8193.*at most 8192/);
    const bomb = await picture();
    for (const at of [16, 20]) bomb.writeUInt32BE(60_000, at);
    bomb.writeUInt32BE(crc32(bomb.subarray(12, 29)), 29);
    expect(await refusalOf(bomb)).toMatch(/^415 .*60000 by 60000/);
  });
});

it('takes a WAV that was written without knowing its length', async () => {
  const piped = wav();
  for (const at of [4, 40]) piped.writeUInt32LE(0xffffffff, at);
  expect((await stored(piped)).status).toBe(200);
});

it.each([
  ['nothing', () => '', 'empty'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 'another kind'],
  ['text from Notepad', () => Buffer.from('\ufeffSome notes', 'utf16le'), 'another kind'],
  ['a GIF', () => canvas().gif().toBuffer(), 'GIF'],
  ['a WOFF', () => WOFF, 'WOFF\\.'],
  ['a zip', () => zip({ 'a.png': 'x' }), 'ZIP'],
  ['a sound that browsers cannot play', () => wav().fill(2, 20, 21), 'cannot play'],
  [
    'an MP3 that is blank after its first header',
    () => Buffer.alloc(9e6, 0xff).fill('fffb9000', 0, 4, 'hex'),
    'damaged',
  ],
  ['a WAV whose recorder crashed', () => Buffer.concat([wav().subarray(0, 40)], 9e6).fill(0x80, 6, 7), 'damaged'],
  ['a font that is spoilt inside', () => Buffer.from(WOFF2).fill(0xff, 200, 4000), 'damaged'],
])('refuses %s, and stores nothing', async (_, make, cause) => {
  await upload(c, wav());
  const before = readdirSync(join(c.dataDir, 'media'));
  expect(await refusalOf(await make())).toMatch(new RegExp(`^415 .*${cause}`));
  expect(readdirSync(join(c.dataDir, 'media'))).toEqual(before);
});

it('takes 10 MiB, and no more', async () => {
  const padded = (length) => Buffer.concat([wav()], length);
  expect((await stored(padded(10 * 2 ** 20))).status).toBe(200);
  expect(await refusalOf(padded(10 * 2 ** 20 + 1))).toMatch(/^413 .*10 MiB/);
});
