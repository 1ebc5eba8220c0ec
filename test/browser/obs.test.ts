import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { sharedChromium } from '../support/chromium.ts';
import { startBuilt } from '../support/controller.ts';
import { aStandIn, aTable, connected, statusOf } from '../support/obs/scene.ts';
import { IN_OBS } from '../support/overlay-page.ts';
import { NO_PREVIEW, violationsIn } from '../support/pages.ts';
import { CHANNEL, startChatServer } from '../support/twitch-chat.ts';

async function newPage() {
  const browser = await sharedChromium();
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  onTestFinished(() => context.close());
  return context.newPage();
}

async function streamTab(table, { preview = false } = {}) {
  const page = await newPage();
  if (!preview) await page.addInitScript(NO_PREVIEW);
  await page.goto(table.gmUrl);
  await page.getByText('Stream', { exact: true }).first().click();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const checks = page.getByRole('region', { name: 'Pre-show check' });
  const line = (name) =>
    expect.poll(() =>
      checks
        .getByRole('listitem')
        .filter({ hasText: new RegExp(`^.${name}:`) })
        .textContent(),
    );
  return { page, press, checks, line };
}

const overlayIsUp = (page) => page.waitForSelector('html[data-state="idle"]', { state: 'attached' });

test('the GM connects, adds the overlay and a nameplate, and the address that OBS got shows the table', async () => {
  const obs = await aStandIn({ password: 'hunter2' });
  const table = await aTable({}, startBuilt);
  await table.command('add Stevin');
  const { page, press, line } = await streamTab(table);
  async function connect(password) {
    await page.getByLabel('OBS address').fill(obs.url);
    await page.getByLabel('OBS password').fill(password);
    await page.getByLabel('OBS password').press('Enter');
  }
  await connect('wrong');
  await line('OBS').toMatch(/✕.*refused the password/);
  await connect('hunter2');
  await line('OBS').toMatch(/✓.*30\.2\.3/);
  expect(await page.content()).not.toContain('hunter2');

  await press('Add to OBS');
  await page.getByLabel(/^Source/).selectOption('Nameplate: Stevin');
  await press('Add to OBS');
  await expect.poll(() => Object.keys(obs.state.inputs)).toEqual(['Doomcast', 'Doomcast nameplate Stevin']);
  await line('Overlay').toMatch(/✕.*Press Add to OBS/);
  const { url } = obs.state.inputs.Doomcast.settings;
  await (await newPage()).goto(url);
  await line('Overlay').toMatch(/✕.*Open in a browser, but not in OBS/);
  const source = await newPage();
  await source.addInitScript(IN_OBS);
  await source.goto(url);
  await line('Overlay').toMatch(/✓/);
  await table.api('PATCH', '/show', { layout: { dice: { place: 'off' } } });
  await line('Overlay').toMatch(/✕.*No source on air shows the dice/);
});

test('the GM picks a reaction from their own OBS, tests it and removes it', async () => {
  const { table, obs } = await connected();
  const { page, press } = await streamTab(table);
  await press('Add a reaction');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('When').selectOption('Doom reaches a total…');
  await dialog.getByRole('spinbutton', { name: 'Total' }).fill('7');
  await dialog.getByLabel('Then').selectOption('Enable a filter');
  await dialog.getByLabel('Seconds').fill('1.5');
  expect(await violationsIn(page, 'dialog')).toEqual([]);
  await press('Add the reaction');

  await press('Test reaction 1');
  await expect.poll(() => obs.asked('SetSourceFilterEnabled').map((data) => data.filterEnabled)).toEqual([true, false]);
  expect((await statusOf(table)).reactions).toEqual([
    { id: 1, when: { total: 7 }, action: { kind: 'filter', source: 'Camera', filter: 'Static', seconds: 1.5 } },
  ]);
  await press('Remove reaction 1');
  await expect.poll(async () => (await statusOf(table)).reactions).toEqual([]);
});

test('the pre-show check says how to mend each line, until all is ready, and its test roll leaves no trace', async () => {
  const table = await aTable();
  const { press, checks, line } = await streamTab(table);
  await line('Players').toMatch(/✕.*Add characters/);
  await table.command('add Stevin');
  await line('Stevin').toMatch(/–.*you play them/);
  const { key } = await table.seat('Stevin');
  await line('Stevin').toMatch(/✕.*Send them their link/);
  await table.listen({ key });
  await line('Stevin').toMatch(/✓/);

  const overlay = await table.listen({ overlay: { dice: true, visible: false, inObs: true } });
  await line('Overlay').toMatch(/✕.*open its eye/);
  overlay.send({ overlay: { dice: true, visible: true, inObs: true } });
  await press('Hide overlay');
  await line('Overlay').toMatch(/✕.*Press Show overlay/);
  await press('Show overlay');
  await line('Twitch').toMatch(/–.*No channel/);
  await line('Hide secrets').toMatch(/–.*Off/);
  await checks.getByText('Ready to go live').waitFor();

  const before = [await table.table(), await table.log()];
  await press('Test roll');
  expect((await overlay.next('rehearsal')).entry.rolls).toHaveLength(1);
  expect([await table.table(), await table.log()]).toEqual(before);
});

test('the pre-show check passes a player who rolls from chat while chat is being read', async () => {
  const chat = await startChatServer();
  onTestFinished(() => chat.close());
  const table = await aTable({ twitch: { server: chat.url } });
  await table.command('add Stevin');
  await table.seat('Stevin', { twitch: 'stevin_plays' });
  const { line } = await streamTab(table);
  await line('Stevin').toMatch(/✕.*Connect Twitch/);
  await table.api('PATCH', '/twitch', { channel: CHANNEL });
  await line('Twitch').toMatch(/✓.*Reading/);
  await line('Stevin').toMatch(/✓.*stevin_plays/);
});

test('the link to drag follows a new key, and under Hide secrets no key is in the Stream or Overlay tab', async () => {
  const { table } = await connected();
  const { page, press, line } = await streamTab(table, { preview: true });
  const href = () => page.getByRole('link', { name: 'Drag onto OBS' }).getAttribute('href');
  await href();
  table.live.replaceKey('overlay');
  const key = new URL(await table.overlayUrl()).hash.replace('#key=', '');
  await expect.poll(href).toContain(key);

  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await line('Hide secrets').toMatch(/✓.*On/);
  await press('Loader file');
  await page.getByRole('dialog').waitFor();
  expect(await page.content()).not.toContain(key);
  await page.keyboard.press('Escape');
  await press('Overlay');
  await overlayIsUp(await (await page.waitForSelector('iframe[src]')).contentFrame());
  expect(await page.content()).not.toContain(key);
});

test('dragging the link hands over the overlay’s address', async () => {
  const table = await aTable();
  const { page } = await streamTab(table);
  await page.evaluate(() =>
    addEventListener('dragstart', (event) => (window.dragged = event.dataTransfer.getData('text/uri-list'))),
  );
  await page.getByRole('link', { name: 'Drag onto OBS' }).dragTo(page.getByText('Pre-show check'));
  expect(await page.evaluate(() => window.dragged)).toBe((await table.api('GET', '/obs/link')).url);
});

test('the loader file waits, blank, for a controller that starts later, and becomes the overlay', async () => {
  const table = await aTable({}, startBuilt);
  await table.halt();
  const page = await newPage();
  const refused = page.waitForEvent('requestfailed');
  await page.goto(pathToFileURL(join(table.dataDir, 'obs', 'Doomcast.html')).href);
  await refused;
  expect(await page.evaluate(() => document.body.textContent)).toBe('');
  await table.restart();
  await overlayIsUp(page);
  expect(page.url()).toBe(`${table.url}/overlay`);
});
