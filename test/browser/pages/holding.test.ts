import { expect, test } from 'vitest';
import { seated } from '../../support/cameras.ts';
import { bigButton, button, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

const RESULT = /success|failure|offers its help/i;

test('a held roll waits on the phone and on stream, is released from another tab, and is replayed', async () => {
  const { table, gm, phone, open } = await setTable(['party', 'ask Tacha Arduk vs=3']);
  await table.api('PATCH', '/show', { cameras: seated('grid', ['Tacha', 'Arduk']) });
  const [page, player, overlay] = [await gm(), await phone('Tacha'), await open('/overlay')];
  const onStream = () => overlay.locator('#twin').textContent();
  await press(page, 'Hold next roll');
  await button(page, 'Cancel the hold').waitFor();
  await expect.poll(() => bigButton(player).getAttribute('aria-disabled')).toBe('false');
  await bigButton(player).tap();
  await textOf(section(page, 'On stream')).toMatch(RESULT);
  await textOf(section(page, 'Waiting on')).toMatch(/Tacha\s+Has rolled, and the result is held\s+Arduk/i);

  await player.reload();
  await player.getByText('The GM is holding your roll').waitFor();
  expect(await bigButton(player).count()).toBe(0);
  expect(await player.locator('body').ariaSnapshot()).not.toMatch(RESULT);
  expect(await onStream()).not.toMatch(RESULT);
  expect(await violationsIn(player, 'main')).toEqual([]);

  await press(page, 'Cast', 'Release');
  await textOf(player.getByRole('main')).toMatch(RESULT);
  await expect.poll(onStream).toMatch(RESULT);
  await button(page, 'Release').waitFor({ state: 'detached' });

  await press(page, 'Table', 'Replay');
  await expect.poll(onStream).toMatch(/Replay/);
});

test('Skip ends what is on the stage', async () => {
  const { table, gm, open } = await setTable([], { pace: 100 });
  const [page, overlay] = [await gm(), await open('/overlay')];
  const state = () => expect.poll(() => overlay.locator('html').getAttribute('data-state'));
  await state().toBe('idle');
  await table.command('roll 2d6');
  await state().toBe('playing');
  await press(section(page, 'On stream'), 'Skip');
  await state().toBe('idle');
});
