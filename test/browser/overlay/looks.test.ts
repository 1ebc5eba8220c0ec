import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LOOKS } from '../../../engine/screen/theme.ts';
import { faceZoneOf } from '../../../wire/cameras.ts';
import { NO_THEME, themeOf } from '../../../wire/theme.ts';
import { seated } from '../../support/cameras.ts';
import { HD, openOverlay, standInFor } from '../../support/overlay-page.ts';
import { banner, plate, view } from '../../support/overlay-samples.ts';

const AT_ONCE = { cue: { start: 0, reveal: 0, end: 0, slots: [] } };
const themed = (settings) => ({ theme: themeOf({ ...NO_THEME, ...settings }, 'gothic') });

/** Notes the font and the colour that each word was last written in, and each sound that is started. */
const RECORD = `{
  window.styles = {};
  window.sources = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
    styles[text] = { font: this.font, colour: this.fillStyle };
    fillText.call(this, text, ...at);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context instanceof AudioContext) sources.push(this);
    start.apply(this, times);
  };
}`;

/** An overlay whose media are these files. Any other file breaks off empty. */
async function opened(first, files = {}, query = '') {
  const standIn = await standInFor(first);
  const overlay = await openOverlay(`${standIn.url}/overlay${query}`, { prepare: RECORD });
  const asked = [];
  await overlay.page.route('**/api/media/*', (route) => {
    const id = route.request().url().split('/').pop();
    asked.push(id);
    return route.fulfill({ body: files[id] ?? '' });
  });
  const change = (changes) => overlay.finishes(standIn.play([], changes, AT_ONCE));
  const sees = (expression) => expect.poll(() => overlay.page.evaluate(expression));
  return { standIn, overlay, asked, change, sees };
}

/** Gives a way to count the pixels in a rectangle, in fractions, that pass a test. */
async function pixelsOf({ page }) {
  const data = await sharp(await page.screenshot({ omitBackground: true }))
    .ensureAlpha()
    .raw()
    .toBuffer();
  const { width, height } = HD.viewport;
  return (passes, area = { x: 0, y: 0, width: 1, height: 1 }) => {
    let count = 0;
    for (let y = Math.floor(area.y * height); y < (area.y + area.height) * height; y++) {
      for (let x = Math.floor(area.x * width); x < (area.x + area.width) * width; x++) {
        const at = (y * width + x) * 4;
        if (passes(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
      }
    }
    return count;
  };
}

test('in every look, each step of dread takes more of its own camera, and none of the face zone', async () => {
  const characters = [0, 1, 2, 3, 4, 5].map((step) => plate(`Step${step}`, { dread: step / 5 }));
  const cameras = seated(
    'grid',
    characters.map(({ name }) => name),
  );
  const { standIn, overlay, change } = await opened(view({ characters }), {}, '?show=edges');
  standIn.direct({ cameras });
  for (const look of LOOKS) {
    await change(themed({ look }));
    const count = await pixelsOf(overlay);
    const taken = cameras.map((camera) => count((...colour) => colour[3] > 128, camera));
    expect(taken[0], look).toBe(0);
    for (let step = 1; step <= 5; step++) expect(taken[step], `${look} ${step}`).toBeGreaterThan(taken[step - 1]);
    for (const camera of cameras)
      expect(
        count((...colour) => colour[3] > 0, faceZoneOf(camera)),
        look,
      ).toBe(0);
  }
});

test("fonts come from the look in use, then the show's own, and then Custom CSS, whose colours stay readable", async () => {
  const own = readFileSync('node_modules/@fontsource/grenze/files/grenze-latin-400-normal.woff2');
  const { overlay, change, sees } = await opened(view(themed({ look: 'security-tape' })), { own });
  const fetched = await overlay.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
  expect(fetched.filter((name) => /woff/.test(name) && !/jersey|saira/.test(name))).toEqual([]);
  await sees('styles.Tacha.font').toMatch(/px "Jersey 25"/);

  await change(themed({ fonts: { display: 'own' }, colors: { ground: '#ffffff', ink: '#80ffff' } }));
  await sees('styles.Tacha').toEqual({ font: expect.stringMatching(/px "?show-own/), colour: '#80ffff' });
  const count = await pixelsOf(overlay);
  expect(count((red, green, blue, alpha) => alpha > 200 && Math.min(red, green, blue) > 200)).toBeLessThan(500);

  const content = 'body { --doomcast-font-display: monospace; --doomcast-ink: navy; --doomcast-bad: no colour }';
  await overlay.page.addStyleTag({ content });
  await sees('styles.Tacha').toEqual({
    font: expect.stringMatching(/px monospace/),
    colour: expect.stringMatching(/^#([89a-f].)\1ff$/),
  });
});

test('a portrait that fails to arrive is tried again, is decoded once, and shows each state', async () => {
  const files = {};
  const { overlay, asked, change } = await opened(view({ characters: [plate('Tacha')] }), files);
  const green = async () => (await pixelsOf(overlay))((red, green, blue) => green > 170 && red + blue < 90);
  await change({ cast: { tacha: { portrait: 'face' } } });
  await expect.poll(() => asked.length).toBeGreaterThan(0);
  expect(await green()).toBe(0);
  const create = { width: 1600, height: 900, channels: 3, background: '#00ff00' };
  files.face = await sharp({ create }).png().toBuffer();
  await expect.poll(green, { timeout: 30_000 }).toBeGreaterThan(300);

  const [requests, whole] = [asked.length, await green()];
  await change({ characters: [plate('Tacha', { wounded: true })] });
  expect(await green()).toBeLessThan(whole * 0.9);
  await change({ characters: [plate('Tacha', { condition: 'gone' })] });
  expect([await green(), asked.length]).toEqual([0, requests]);
});

test('a heart beats while a temptation waits, but not in a pause or on a source that is not chosen', async () => {
  const temptation = { die: 3, offer: 'Take the 3?' };
  const { standIn, sees } = await opened(view(), {}, '?show=party');
  const beating = () => sees('sources.filter(({ loop }) => loop).length');
  standIn.play([], { characters: [plate('Tacha', { temptation })] }, AT_ONCE);
  const turns = [
    [() => standIn.send({ type: 'sound', play: true }), 1],
    [() => standIn.direct({ paused: true }), 0],
    [() => standIn.direct({ paused: false }), 1],
    [() => standIn.send({ type: 'sound', play: false }), 0],
    [() => standIn.send({ type: 'sound', play: true }), 1],
    [() => standIn.play([], { characters: [plate('Tacha')] }, AT_ONCE), 0],
  ];
  for (const [act, hearts] of turns) {
    act();
    await beating().toBe(hearts);
  }
});

/** A WAV file of 8-bit noise. */
function noise(seconds, rate = 8000) {
  const file = Buffer.alloc(44 + seconds * rate, 'noise');
  file.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data', 'latin1');
  const numbers = { 4: file.length - 8, 24: rate, 28: rate, 40: seconds * rate };
  for (const [at, number] of Object.entries(numbers)) file.writeUInt32LE(number, Number(at));
  return file;
}

test("a show's own sound is fetched ahead of its moment, and cut to ten seconds", async () => {
  const { standIn, overlay, asked, change } = await opened(view(), { scream: noise(15) }, '?show=party');
  standIn.send({ type: 'sound', play: true });
  await change(themed({ sounds: { wounded: 'scream' } }));
  await expect.poll(() => asked).toEqual(['scream']);
  const longestAfterMoment = async () => {
    await overlay.finishes(standIn.play([banner('Hurt', { moment: 'wounded', effect: 'wound' })]));
    return overlay.page.evaluate('Math.max(...sources.map(({ buffer }) => buffer.duration))');
  };
  await expect.poll(longestAfterMoment).toBe(10);
  expect(asked).toEqual(['scream']);
});
