import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneTimeLink, sourceIn } from '../../../controller/http/one-time-links.ts';
import { button, copiedBy, LAPTOP, PHONE, press, section, setTable, textOf } from '../../support/pages.ts';

const IPHONE = {
  ...PHONE,
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
};

const isIn = (page) => page.getByRole('navigation').waitFor();
const linkOf = (table) => oneTimeLink(sourceIn(readFileSync(join(table.dataDir, 'running'), 'utf8')));

test('the printed link lets one browser in for good, and tells the next what to do', async () => {
  const { table, open } = await setTable([], { gmKey: undefined });
  const link = linkOf(table);
  const elsewhere = await open(link.replace(table.url, ''), LAPTOP);
  await elsewhere.getByText('only on the computer that runs Doomcast').waitFor();

  const page = await open('/gm', LAPTOP);
  await page.goto(`${table.url}/gm#key=stale`);
  await page.getByText('start it once more').waitFor();
  await page.goto(link);
  await isIn(page);
  expect(page.url()).toBe(`${table.url}/gm`);
  await page.goto('about:blank');
  await page.goto(link);
  await isIn(page);

  await elsewhere.goto(link);
  await elsewhere.getByText('That link has been used').waitFor();
});

test("replacing the GM's key closes the other pages, and the one that asked stays in", async () => {
  const { table, open } = await setTable([], { gmKey: undefined });
  const old = table.live.keys.gm;
  const [page, other] = [await open(`/gm#key=${old}`, LAPTOP), await open(`/gm#key=${old}`, LAPTOP)];
  await isIn(other);
  await press(page, 'Players');
  expect(await copiedBy(page, 'Copy your key')).toBe(old);
  await press(page, 'Replace your key', 'Replace your key');
  await other.getByText('start it once more').waitFor();

  const { gm: key } = table.live.keys;
  await table.command('add Ada', key);
  await textOf(section(page, 'Seats')).toContain('Ada');
  expect(await copiedBy(page, 'Copy your key')).toBe(key);
  await other.goto(await copiedBy(page, 'Copy your link: This computer'));
  await isIn(other);
  await page.reload();
  await isIn(page);
});

test("the overlay's key is replaced, and its address is copied for another computer", async () => {
  const { table, gm } = await setTable([], { publicUrl: 'https://table.example', preview: true });
  const old = table.live.keys.overlay;
  const page = await gm();
  await press(page, 'Players');
  expect(await copiedBy(page, 'Copy the overlay’s key')).toBe(old);
  expect(await button(page, 'Replace your key').count()).toBe(0);
  await press(page, 'Replace the overlay’s key', 'Replace the overlay’s key');
  await expect.poll(() => copiedBy(page, 'Copy the overlay’s key')).not.toBe(old);
  await press(page, 'Stream', 'Remote');
  expect(await copiedBy(page, 'Copy the overlay’s address')).toBe(
    `https://table.example/overlay#key=${table.live.keys.overlay}`,
  );
});

test('under Hide secrets, no key, link or public address is in the page, and no default button does harm', async () => {
  const { table, open } = await setTable([], { gmKey: undefined, publicUrl: 'https://table.example' });
  const { gm, overlay } = table.live.keys;
  await table.command('add Ada', gm);
  const { key } = await table.api('PUT', '/seats/Ada', {}, gm);
  const page = await open(`/gm#key=${gm}`, LAPTOP);
  const showsNothing = async () => {
    const values = await page.locator('input').evaluateAll((inputs) => inputs.map(({ value }) => value));
    for (const secret of [gm, overlay, key, 'table.example'])
      expect(values + (await page.content())).not.toContain(secret);
  };
  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await press(page, 'Stream');
  await button(page, 'Copy the overlay’s address').waitFor();
  await showsNothing();
  await press(page, 'Players');
  for (const name of ['Replace your key', 'Replace the overlay’s key', 'Replace Ada’s link', 'Revoke Ada’s seat']) {
    await press(page, name);
    await page.locator('dialog .primary').click();
  }
  await press(page, 'Invite Ada’s player', 'Remote', 'Show the link and QR code');
  await showsNothing();
  expect([await page.locator('.qr').count(), table.live.gmStatus.keys.replaced]).toEqual([0, 0]);
});

test("a chatter's link is replaced without unseating them, and Revoke says that it would", async () => {
  const { table, gm, phone } = await setTable(['party']);
  const { key } = await table.seat('Tacha', { twitch: 'owl' });
  const [page, player] = [await gm(), await phone('Tacha')];
  await press(page, 'Players', 'Revoke Tacha’s seat');
  await textOf(page.getByRole('dialog')).toContain('owl can no longer play from chat');
  await press(page, 'Close', 'Replace Tacha’s link', 'Replace the link');
  await player.getByText('Ask your GM for your invitation').waitFor();
  expect((await table.seat('Tacha')).key).not.toBe(key);
  expect(table.live.gmStatus.seats).toMatchObject([{ name: 'Tacha', twitch: 'owl' }]);
});

test("an iPhone's bookmark opens its seat with nothing in storage", async () => {
  const { table, open } = await setTable(['party']);
  const page = await open(`/play#key=${(await table.seat('Tacha')).key}`, IPHONE);
  await isIn(page);
  await page.goto(page.url().replace(/#.*/, ''));
  await isIn(page);
  const { pathname, hash } = new URL(page.url());
  await (await open(pathname + hash, IPHONE)).getByRole('heading', { name: 'Tacha' }).waitFor();
});

test('Copy works where only a selection can be copied, as in Safari up to 18.2, also in a dialog', async () => {
  const { table, gm } = await setTable(['party'], { publicUrl: 'https://table.example' });
  const page = await gm((opening) =>
    opening.addInitScript(() => {
      const run = document.execCommand.bind(document);
      document.execCommand = (name) => getSelection().toString() !== '' && run(name);
    }),
  );
  await press(page, 'Invite Tacha’s player', 'Remote');
  expect(await copiedBy(page, 'Copy the link')).toBe((await table.seat('Tacha')).url);
});

test("a browser source's Custom CSS takes effect on the overlay", async () => {
  const { table, open } = await setTable();
  const page = await open(`/overlay#key=${table.live.keys.overlay}`, LAPTOP);
  const opacity = await page.evaluate(() => {
    // As OBS adds it, once the page has loaded.
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'body { opacity: 0.5 }' }));
    return getComputedStyle(document.body).opacity;
  });
  expect(opacity).toBe('0.5');
});
