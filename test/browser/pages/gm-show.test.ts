import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, copiedBy, LAPTOP, press, section, setTable, textOf } from '../../support/pages.ts';

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

async function load(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles({ name: 'saved.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('the GM hides the overlay, calls a break, and sets calm, volume and layout', async () => {
  const { table, gm } = await setTable(['party']);
  const page = await gm();
  const show = () => expect.poll(() => table.live.show);
  await press(page, 'Hide overlay');
  await show().toMatchObject({ hidden: true });
  await press(page, 'Show overlay', 'Overlay', '5 min');
  await textOf(page.getByRole('timer')).toMatch(/^[345]:\d\d$/);
  await press(page, 'End the break');
  await page.getByRole('switch', { name: /^Calm mode/ }).click();
  await page.getByRole('slider', { name: 'Volume' }).fill('0.25');
  await page.getByRole('combobox', { name: 'Dice: place' }).selectOption('Top left');
  await page.getByRole('slider', { name: 'Dice: size' }).fill('1.5');
  await show().toMatchObject({
    hidden: false,
    breakUntil: null,
    calm: true,
    volume: 0.25,
    layout: { dice: { place: 'top-left', size: 1.5 } },
  });
});

test('a slider or a place that is changed while Doomcast is down goes back to the true value', async () => {
  const { table, gm } = await setTable();
  const page = await gm();
  await press(page, 'Overlay');
  const [volume, place] = [page.getByRole('slider', { name: 'Volume' }), page.getByLabel('Dice: place')];
  await table.halt();
  await page.getByText('Offline. Reconnecting').waitFor();
  await volume.fill('0.25');
  await place.selectOption('Top left');
  await expect.poll(() => Promise.all([volume.inputValue(), place.inputValue()])).toEqual(['0.7', 'bottom']);
  await table.restart();
  await volume.fill('0.25');
  await expect.poll(() => table.live.show.volume).toBe(0.25);
});

test("the overlay's address, a part's and a nameplate's are copied, and the light tells of a source", async () => {
  const { table, gm, open } = await setTable(['add "Zoë & Bo"']);
  const page = await gm();
  await press(page, 'Overlay: not connected');
  const whole = new URL(await table.overlayUrl());
  expect(await copiedBy(page, 'Copy the overlay’s address')).toBe(whole.href);
  const part = new URL(await copiedBy(page, 'Copy the address for Dice'));
  expect([part.searchParams.get('show'), part.hash]).toEqual(['dice', whole.hash]);
  const plate = new URL(await copiedBy(page, 'Copy the address for Zoë & Bo'));
  expect(plate.searchParams.get('character')).toBe('Zoë & Bo');
  await open(plate.href.replace(plate.origin, ''), LAPTOP);
  await button(page, 'Overlay: open in a browser, but not in OBS').waitFor();
});

test('a setting is switched, and content is loaded from a file, refused, and restored', async () => {
  const { table, gm } = await setTable();
  const page = await gm();
  const rules = () => table.api('GET', '/rules');
  const original = (await rules()).content[0].value;
  await press(page, 'Rules');
  await page.getByRole('switch', { name: 'Players may enter real dice' }).click();
  await page.getByRole('switch', { name: 'Players may enter real dice', checked: true }).waitFor();
  expect((await rules()).settings.find(({ id }) => id === 'playersEnterDice').value).toBe(true);

  await press(page, "Edit: The house's acts");
  expect((await saved(page, 'Save as a file')).split('\n')).toEqual(original);
  await load(page, 'Load a file', '["One",\n7]');
  await textOf(page.getByRole('dialog').locator('.tone-bad')).toMatch(/\w/);
  await load(page, 'Load a file', '\ufeff["One",\r\n"Two"]');
  await page.getByRole('listitem').getByText('Two', { exact: true }).waitFor();
  await press(page, 'Save');
  await page.getByText('Edited').waitFor();
  expect((await rules()).content[0].value).toEqual(['One', 'Two']);
  await press(page, "Edit: The house's acts", 'Restore the original', 'Restore the original');
  await expect.poll(async () => (await rules()).content[0].value).toEqual(original);
});

test('campaigns are made, renamed, switched, exported and imported, and a phone follows', async () => {
  const { table, gm, phone } = await setTable(['party']);
  const [page, player] = [await gm(), await phone('Tacha')];
  const first = (await table.table()).campaign.name;
  await press(page, 'Campaigns', `Rename ${first}`);
  await page.getByRole('dialog').getByRole('textbox').fill('Season one');
  await press(page, 'Rename');
  await textOf(section(page, 'Campaigns')).toContain('Season one');
  const file = await saved(page, 'Export this campaign');

  await page.getByRole('textbox', { name: 'Its name' }).fill('Season two');
  await press(page, 'Start it');
  await page.getByText('Nobody is at the table yet').waitFor();
  await textOf(player.getByRole('main')).toMatch(/campaign/);
  await press(page, 'Campaigns', 'Switch to Season one');
  await player.getByRole('heading', { name: 'Tacha' }).waitFor();

  await load(page, 'Import a campaign', file.slice(0, 200));
  await textOf(section(page, 'Export and import').getByRole('status')).toMatch(/line/i);
  await load(page, 'Import a campaign', file);
  await expect.poll(() => section(page, 'Campaigns').getByRole('listitem').count()).toBe(3);
  expect((await table.table()).characters).toHaveLength(3);
});

test('a backup is restored, after a question', async () => {
  const { table, gm } = await setTable();
  await expect.poll(async () => (await table.api('GET', '/backups')).backups).toHaveLength(1);
  await table.command('add Odile');
  const page = await gm();
  await press(page, 'Campaigns');
  await page.getByRole('button', { name: /^Restore the backup/ }).click();
  await press(page, 'Restore');
  await expect.poll(async () => (await table.table()).characters).toEqual([]);
});

test('a game session is started and ended, and its recap is shown, saved and copied', async () => {
  const { table, gm } = await setTable(['party']);
  const page = await gm();
  await press(page, 'Recap', 'Start a game session');
  await button(page, 'End the game session').waitFor();
  await table.command('roll as=Stevin vs 2 call dice=4,1,3');
  await press(page, 'End the game session');
  await button(page, 'Start a game session').waitFor();
  await textOf(page.getByRole('figure')).toContain('Stevin 1');

  await press(page, 'Show the end card on stream');
  await expect.poll(() => table.live.show.endCard).not.toBeNull();
  await press(page, 'Table', 'Take the end card down');
  await expect.poll(() => table.live.show.endCard).toBeNull();
  await press(page, 'Recap');
  expect(await saved(page, 'Save as a page')).toMatch(/<html.*Stevin/s);
  expect(await copiedBy(page, 'Copy the chapters')).toMatch(/^0?0:00 /);
});
