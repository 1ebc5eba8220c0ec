import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { button, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

test('the GM sets the location, runs a secret clock, shows it to a phone and saves the transcript', async () => {
  const { gm, phone } = await setTable(['party', 'session start']);
  const [page, player] = [await gm(), await phone('Tacha')];
  const [own, seen] = [page, player].map((each) => section(each, 'Location and clocks'));
  await press(player, 'Table');

  await press(page, 'New clock');
  await page.getByRole('textbox', { name: 'Name' }).fill('The Ritual');
  await page.getByRole('dialog').getByText('Secret', { exact: true }).click();
  await press(page, 'Make the clock', 'Tick The Ritual');
  await textOf(own).toMatch(/The Ritual\s+Secret\s+1 of 6/i);
  await press(page, 'Set location');
  await page.getByRole('textbox', { name: 'Location' }).fill('Room 13');
  await page.keyboard.press('Enter');
  await textOf(seen).toBe('Room 13');
  expect(await player.content()).not.toContain('Ritual');
  expect(await violationsIn(page, '.clocks')).toEqual([]);

  await page.getByText('Hide secrets', { exact: true }).click();
  await expect.poll(() => page.content()).not.toContain('Ritual');
  await page.getByText('Hide secrets', { exact: true }).click();
  await press(page, 'More for The Ritual', 'Show on stream');
  await textOf(seen).toMatch(/Room 13\s+The Ritual\s+1 of 6/);
  expect(await violationsIn(player, '.clocks')).toEqual([]);

  await press(page, 'Recap');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save it with secrets').click()]);
  expect(saved.suggestedFilename()).toMatch(/^secret-transcript-Session-1-.*\.md$/);
  expect(await readFile(await saved.path(), 'utf8')).toContain('**Secret:** The Ritual, in secret: 1 of 6.');
});
