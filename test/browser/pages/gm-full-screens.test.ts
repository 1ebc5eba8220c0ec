import { expect, test } from 'vitest';
import { press, setTable, textOf } from '../../support/pages.ts';

test('the GM puts up "starting soon", rewords it, and takes down the credits from another tab', async () => {
  const { table, gm } = await setTable(['party', 'session start', 'foe Nanny', 'reveal Nanny', 'session end']);
  const page = await gm();
  const onStream = () => expect.poll(() => table.live.show.fullScreen);
  await expect.poll(() => table.live.stage.revealedSeq).toBe(table.live.campaign.seq);
  await press(page, 'Overlay', 'Start in 5 minutes', 'Edit the words');
  await textOf(page.getByRole('timer')).toMatch(/^[345]:\d\d$/);
  expect(await page.getByLabel('Last time').inputValue()).toBe('Nanny appears.');
  await page.getByLabel('Last time').fill('They met the Nanny.');
  await page.getByLabel('Your own lines').fill('Music: Jo\n\nArt: Sam');
  await press(page, 'Save the words');
  await onStream().toMatchObject({ kind: 'starting', episode: 'Episode 2', lastTime: 'They met the Nanny.' });
  await press(page, 'Credits');
  await onStream().toMatchObject({ kind: 'credits', lines: ['Music: Jo', 'Art: Sam'] });
  await press(page, 'Recap');
  await press(page, 'Take them down');
  await onStream().toBeNull();
});

test('the Theme tab shows the title in its preview, and viewers do not get it', async () => {
  const { table, gm } = await setTable([], { preview: true });
  await table.api('PATCH', '/theme', { title: 'Harrow Hall' });
  const page = await gm();
  await press(page, 'Theme');
  await page.getByRole('switch', { name: 'See them in the preview' }).click();
  await expect.poll(() => page.frameLocator('iframe').locator('#twin').textContent()).toContain('Harrow Hall');
  expect(table.live.show.fullScreen).toBeNull();
});
