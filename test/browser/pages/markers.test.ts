import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copiedBy, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

test('the GM marks by key, adds a note, shifts the markers, saves them, and edits the chapters', async () => {
  const { table, gm, phone } = await setTable(['add Ann', 'session start']);
  const [page, player] = [await gm(), await phone('Ann')];
  const markers = async () => (await table.api('GET', '/recaps/latest/markers')).markers;
  await page.keyboard.press('m');
  await press(page, 'Add a note');
  await page.keyboard.type('my "mum" | 3');
  await page.keyboard.press('Enter');
  await expect.poll(markers).toMatchObject([{ name: 'my "mum" | 3' }]);
  await table.command('location The Nursery');
  await press(player, 'Table');
  await textOf(section(player, 'Log')).toContain('The Nursery');
  expect(await section(player, 'Log').getByRole('listitem').count()).toBe(3);

  await press(page, 'Recap');
  const list = section(page, 'The list of markers');
  await page.getByLabel('Seconds later').fill('600');
  await press(page, 'Shift');
  await textOf(list).toMatch(/10:\d\d\s+Marker\s+my "mum"/);
  const saved = page.waitForResponse((response) => response.request().method() === 'PATCH');
  await page.getByLabel('Frame rate').selectOption('29.97 drop-frame');
  await saved;
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as EDL')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/01:10:\d\d;\d\d.*M:my "mum" ¦ 3/s);
  expect(await violationsIn(page, 'main')).toEqual([]);

  await press(page, 'Edit the chapters');
  await page.getByLabel('One a line').fill('0:00 Hello\n0:05 Tea\n5:00 Upstairs');
  await press(page, 'Save the chapters');
  await textOf(page.getByRole('dialog')).toContain('would last 5 seconds');
  await page.getByLabel('One a line').fill('0:00 Hello\n0:15 Tea\n5:00 Upstairs');
  await press(page, 'Save the chapters');
  await textOf(section(page, 'Chapters, to paste under the video')).toContain('0:15 Tea');
  expect(await copiedBy(page, 'Copy the chapters')).toBe('0:00 Hello\n0:15 Tea\n5:00 Upstairs');

  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await textOf(list).toContain('hidden with the secrets');
  expect(await page.content()).not.toContain('mum');
});
