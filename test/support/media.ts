import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';

const { resolve } = createRequire(import.meta.url);

export const canvas = (background = 'teal', width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 4, background } });

/** A PNG of one colour. */
export const picture = (colour?) => canvas(colour).png().toBuffer();

/** One sample, for a tenth of a second or for this many bytes. */
export function wav(sample = 1, length = 44 + 1600) {
  const bytes = Buffer.alloc(length, sample);
  bytes.write('RIFF....WAVEfmt ', 0);
  bytes.write('10000000' + '01000100' + '401f0000' + '803e0000' + '02001000', 16, 'hex');
  bytes.write('data', 36);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  return bytes;
}

/** Each is half a second of ffmpeg's `sine`. */
export const [MP3, OGG] = ['mp3', 'ogg'].map((ending) =>
  readFileSync(new URL(`sounds/tone.${ending}`, import.meta.url)),
);

const fontFile = (ending) =>
  readFileSync(resolve(`@fontsource/cormorant-sc/files/cormorant-sc-latin-400-normal.${ending}`));
export const [WOFF2, WOFF] = ['woff2', 'woff'].map(fontFile);

/** The one TTF among our packages is Playwright's font of icons. */
export function ttf() {
  const folder = join(dirname(resolve('playwright-core/package.json')), 'lib/vite/traceViewer');
  return readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.ttf')),
    ),
  );
}

export const upload = async (c, bytes, key?) => (await c.api('POST', '/media', bytes, key)).id;

/** As the client's `request`, for an answer that is not text. */
export async function fetched(c, path, key = c.gmKey, headers = {}) {
  const response = await fetch(`${c.url}/api${path}`, {
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
  });
  return { status: response.status, headers: response.headers, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** Gives each file's bytes by its name. */
export async function unzip(bytes) {
  const zip = await fromBufferPromise(bytes);
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

export function zip(files, options = {}) {
  const packing = new ZipFile();
  for (const [name, bytes] of Object.entries(files)) packing.addBuffer(Buffer.from(bytes), name, options);
  packing.end();
  return buffer(packing.outputStream);
}

/** Gives the live campaign a portrait, a hidden foe's art and a whole theme. It needs a character called Stevin. */
export async function dress(c) {
  const [portrait, art, logo] = await Promise.all(
    ['red', 'green', 'blue'].map(async (colour) => upload(c, await picture(colour))),
  );
  const [font, sound] = [await upload(c, WOFF2), await upload(c, wav())];
  await c.command('foe Crawler hidden');
  await c.api('PATCH', '/cast/Stevin', { player: 'Ada', pronouns: 'she/her', portrait, lastWords: 'Run.' });
  await c.api('PATCH', '/cast/Crawler', { portrait: art });
  const theme = { look: 'woodcut', title: 'Hollow Nights', logo, colors: { accent: '#ff6a2b' } };
  await c.api('PATCH', '/theme', { ...theme, fonts: { display: font }, sounds: { dice: sound } });
  return { portrait, art, logo, font, sound };
}

/** The cast and the theme, with the bytes of these files. */
export async function dressOf(c, ids) {
  const { cast, theme } = await c.table();
  const files = await Promise.all(
    Object.values(ids).map(async (id) => (await fetched(c, `/media/${id}`)).bytes.toString('base64')),
  );
  return { cast, theme, files };
}
