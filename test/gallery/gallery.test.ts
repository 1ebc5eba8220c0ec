import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { LOOKS } from '../../engine/screen/theme.ts';
import { GROUPS } from '../../gallery/samples/index.ts';
import { servePages } from '../../scripts/dev/pages.ts';
import { sharedChromium } from '../support/chromium.ts';
import { removeFolder, tempFolder } from '../support/controller.ts';

/** This one test draws more than a hundred samples, on three screens that Vite serves unbundled. */
const EVERY_SAMPLE_MS = 400_000;

/** A new look or new cameras repaint everything, so each choice stays for a few samples. */
const inTurn = (values, at) => values[Math.floor(at / 4) % values.length];

test(
  'the gallery draws every sample on every screen, with no error',
  async () => {
    const [port, cache] = [await getPort(), tempFolder()];
    const vite = await servePages(port, await getPort(), cache);
    const page = await (await sharedChromium()).newPage();
    onTestFinished(async () => {
      await page.close();
      await vite.close();
      removeFolder(cache);
    });
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && errors.push(`${line.text()} ${line.location().url}`));
    const frame = (title) => page.frameLocator(`iframe[title="${title}"]`);
    const screens = [
      frame('The overlay').locator('#twin'),
      frame("The GM's page").locator('main'),
      frame("A player's page").locator('main'),
    ];
    const shows = (screen, words) => expect.poll(() => screen.textContent()).toContain(words);

    await page.goto(`http://127.0.0.1:${port}/gallery`);
    for (const screen of screens) await shows(screen, 'Ghoul 2');

    const samples = Object.entries(GROUPS).flatMap(([group, named]) =>
      Object.entries(named).map(([sample, contents]) => ({ group, sample, contents })),
    );
    for (const [at, { group, sample, contents }] of samples.entries()) {
      const choices = {
        group,
        sample,
        pace: '0',
        look: inTurn(LOOKS, at),
        cameras: inTurn(['grid', 'none', 'beside'], at),
        portraits: inTurn(['emblems', 'emblems', 'emblems', 'pictures', 'pictures'], at),
        dread: inTurn(['0', '0', '0', '0', '0', '0', '1 0 5 3'], at),
      };
      await page.evaluate((hash) => location.assign(hash), `#${new URLSearchParams(choices)}`);
      await shows(page.locator('nav [aria-current=true]'), sample);
      const name = contents.beats?.at(-1).who ?? contents.characters?.[0].name ?? '';
      for (const screen of screens) await shows(screen, name);
      for (const screen of screens.slice(1)) await shows(screen, contents.prompts?.[0].title ?? '');
      expect(errors, `${group}: ${sample}`).toEqual([]);
    }
  },
  EVERY_SAMPLE_MS,
);
