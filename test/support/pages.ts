import { hostname } from 'node:os';
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { sharedChromium } from './chromium.ts';
import { startController } from './controller.ts';
import { FEW_FRAMES, QUICK_PACE } from './overlay-pace.ts';

/** A name for loopback that is no secure context, as a LAN address is not. */
const LAN_NAME = `${hostname().toLowerCase().split('.')[0]}.local`;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** In the open dialog if there is one, since all else is then out of reach. */
export const button = (within, name) =>
  (within.goto ? within.locator('body:not(:has(dialog)), dialog:last-of-type') : within).getByRole('button', {
    name,
    exact: true,
  });

export async function press(within, ...names) {
  for (const name of names) await button(within, name).click();
}

export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const bigButton = (page) => page.locator('.thumb [type=submit]');
export const textOf = (locator) => expect.poll(() => locator.innerText());

/** Keeps the page silent, and counts the notes of its chimes in `window.notes`. */
export const countNotes = (page) =>
  page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });

/** What a click on this button puts on the clipboard. */
export async function copiedBy(page, name) {
  await page.evaluate(() => {
    addEventListener('copy', (event) => Object.assign(window, { copied: event.clipboardData.getData('text/plain') }), {
      once: true,
    });
  });
  await press(page, name);
  return page.evaluate(() => window.copied);
}

/** What axe finds wrong. `part` is a selector, or axe's `{ exclude }`. */
export async function violationsIn(page, part) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};undefined`);
  return page.evaluate(async (part) => (await window.axe.run(part, { resultTypes: ['violations'] })).violations, part);
}

/** The preview in the GM's page is a whole overlay, and loading it doubles the work of opening that page. */
export const NO_PREVIEW = 'if (window !== top) stop();';

/**
 * Each test sets a table of its own, and fails on a page's error or broken policy.
 * `pace: 1` plays in real time, and `preview: true` loads the overlay inside the GM's page.
 */
export async function setTable(commands = [], { pace = QUICK_PACE, preview = false, ...options } = {}) {
  const browser = await sharedChromium([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);
  const table = await startController({ seed: 1, pace, ...options });
  const contexts = [];
  const faults = [];
  onTestFinished(async () => {
    for (const context of contexts) await context.close();
    await table.stop();
    expect(faults).toEqual([]);
  });
  for (const text of commands) await table.command(text);

  async function open(path, device, prepare) {
    const context = await browser.newContext(device);
    contexts.push(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    if (pace < 1) await page.addInitScript(FEW_FRAMES);
    if (!preview) await page.addInitScript(NO_PREVIEW);
    await prepare?.(page);
    // By that name, an overlay needs its key.
    const key = /^\/overlay[^#]*$/.test(path) ? `#key=${table.live.keys.overlay}` : '';
    await page.goto(`http://${LAN_NAME}:${table.port}${path}${key}`);
    return page;
  }

  async function seated(path, device, prepare) {
    const page = await open(path, device, prepare);
    await page.getByRole('navigation').waitFor();
    return page;
  }

  return {
    table,
    open,
    gm: (prepare) => seated(`/gm#key=${table.gmKey}`, LAPTOP, prepare),
    phone: async (name, prepare) => seated(`/play#key=${(await table.seat(name)).key}`, PHONE, prepare),
    valuesOf: (name) =>
      expect.poll(async () => (await table.table()).characters.find((each) => each.name === name)?.values),
    latest: () => expect.poll(async () => (await table.log()).at(-1)?.summary),
  };
}
