import { describe, expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';
import { QUICK_PACE } from '../../support/overlay-pace.ts';
import { COUNT_VOICES, openOverlay } from '../../support/overlay-page.ts';

async function withParty() {
  const table = await startController({ pace: QUICK_PACE, seed: 1 });
  onTestFinished(() => table.stop());
  await table.command('party');
  return table;
}

const setVisible = ({ page }, visible) =>
  page.evaluate((detail) => dispatchEvent(new CustomEvent('obsSourceVisibleChanged', { detail })), { visible });

describe('on air', () => {
  test('twenty rolls at once are all shown, in order', async () => {
    const table = await withParty();
    const overlay = await openOverlay(`${table.url}/overlay`);
    const entries = [];
    for (let count = 1; count <= 20; count++) entries.push(await table.command(`roll 2d6 as=Tacha "try ${count}"`));
    await overlay.finishes(entries.at(-1));
    const told = (await overlay.lines()).map((line) => /try (\d+).*= (\d+)/.exec(line)?.slice(1).map(Number));
    expect(told).toEqual(entries.map(({ rolls }, place) => [place + 1, rolls[0].total]));
  });

  test('a hidden source comes back to the present, and replays nothing', async () => {
    const table = await withParty();
    const overlay = await openOverlay(`${table.url}/overlay`);
    await setVisible(overlay, false);
    await table.command('roll 3d6 as=Tacha');
    await overlay.finishes(await table.command('wound Tacha 2'));
    await setVisible(overlay, true);
    await overlay.reaches('[data-state=idle]');
    expect([await overlay.lines(), await overlay.landed()]).toEqual([[], []]);
    const fresh = await openOverlay(`${table.url}/overlay`);
    // Either page may still be painting, so both are pictured again each time.
    await expect.poll(async () => (await overlay.picture()) === (await fresh.picture())).toBe(true);

    await overlay.finishes(await table.command('roll d6 dice=5'));
    expect(await overlay.landed()).toMatchObject([{ value: 5 }]);
  });

  test('it keeps its picture while the controller is down, and finds it again', async () => {
    const table = await withParty();
    const overlay = await openOverlay(await table.overlayUrl());
    expect(overlay.page.url()).toBe(`${table.url}/overlay`);
    const before = await overlay.picture();
    await table.halt();
    await overlay.reaches('[data-state=offline]');
    expect(await overlay.picture()).toBe(before);
    await table.restart();
    await overlay.finishes(await table.command('doom Arduk +2'));
    expect(await overlay.text('The party')).toContain('Arduk. Doom 2.');
  });

  test('canvases that lose their pixels are painted again', async () => {
    const table = await withParty();
    await table.command('doom Tacha +9');
    const overlay = await openOverlay(`${table.url}/overlay`);
    const before = await overlay.picture();
    const toEvery = (type) =>
      overlay.page.evaluate((type) => {
        for (const canvas of document.querySelectorAll('canvas')) {
          canvas.getContext('2d').reset();
          canvas.dispatchEvent(new Event(type));
        }
      }, type);
    await toEvery('contextlost');
    expect(await overlay.picture()).not.toBe(before);
    await toEvery('contextrestored');
    expect(await overlay.picture()).toBe(before);
  });

  test("the GM's key, pasted here by mistake, shows no secret", async () => {
    const table = await withParty();
    const overlay = await openOverlay(`${table.url}/overlay#key=${table.gmKey}`);
    await overlay.finishes(await table.command('roll 2d6 as=Tacha secret "spot the traitor"'));
    expect(await overlay.text()).not.toContain('traitor');
    expect(await overlay.landed()).toEqual([]);
  });

  test('sound plays once among several sources, never from the preview, and not at volume 0', async () => {
    const table = await withParty();
    const sources = [];
    for (const url of ['?preview', '?show=party', '', ''].map((query) => `${table.url}/overlay${query}`)) {
      sources.push(await openOverlay(url, { prepare: COUNT_VOICES, viewport: { width: 320, height: 180 } }));
    }
    const voicesAfter = async (text) => {
      const entry = await table.command(text);
      for (const source of sources) await source.finishes(entry);
      return Promise.all(sources.map(({ page }) => page.evaluate('voices')));
    };
    const voices = await voicesAfter('wound Tacha 1');
    expect(voices.map(Boolean)).toEqual([false, false, true, false]);
    await table.api('PATCH', '/show', { volume: 0 });
    expect(await voicesAfter('doom Tacha +1')).toEqual(voices);
  });

  test('at rest it asks for no frames, whatever the Doom, and even while a break counts down', async () => {
    const table = await withParty();
    const overlay = await openOverlay(`${table.url}/overlay`);
    await table.command('doom Tacha +50');
    const entry = await table.command('roll 3d6');
    await table.api('PATCH', '/show', { breakMinutes: 5 });
    await overlay.finishes(entry);
    const [asked, clock] = [await overlay.page.evaluate('framesAskedFor'), await overlay.text('Notices')];
    await overlay.says('Notices').not.toBe(clock);
    const nextSecond = await overlay.text('Notices');
    await overlay.says('Notices').not.toBe(nextSecond);
    expect(asked).toBeGreaterThan(0);
    expect(await overlay.page.evaluate('framesAskedFor')).toBe(asked);
  });

  test('it wakes no graphics driver', async () => {
    const table = await withParty();
    const prepare = `{
      window.kinds = new Set();
      const get = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        const context = get.call(this, kind, options);
        if (context) kinds.add(kind);
        return context;
      };
    }`;
    const overlay = await openOverlay(`${table.url}/overlay`, { prepare });
    await overlay.finishes(await table.command('roll d20'));
    expect(await overlay.page.evaluate('[...kinds]')).toEqual(['2d']);
  });

  describe('with no WebGL', () => {
    test('it looks the same, and the dice roll', async () => {
      const table = await withParty();
      await table.command('doom Tacha +9');
      const overlay = await openOverlay(`${table.url}/overlay`, { flags: ['--disable-3d-apis'] });
      expect(await overlay.page.evaluate("document.createElement('canvas').getContext('webgl')")).toBeNull();
      expect(await overlay.picture()).toBe(await (await openOverlay(`${table.url}/overlay`)).picture());
      await overlay.finishes(await table.command('roll 2d6 dice=3,6'));
      expect(await overlay.pips()).toEqual([3, 6]);
    });
  });
});
