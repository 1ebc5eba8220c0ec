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

test('released dice offer no second roll while they fall, and Skip lands them', async () => {
  // At this pace, nothing ends by itself.
  const { table, gm, phone, open } = await setTable(['add Ann'], { pace: 100 });
  await table.api('POST', '/stage/skip');
  const [page, player, overlay] = [await gm(), await phone('Ann'), await open('/overlay')];
  const state = () => expect.poll(() => overlay.locator('html').getAttribute('data-state'));
  await state().toBe('idle');
  await table.api('POST', '/stage/hold');
  await table.command('roll as=Ann vs 3 dice=6,5,1');
  await press(page, 'Release');
  await player.getByText('The dice fall').waitFor();
  expect(await bigButton(player).count()).toBe(0);
  await state().toBe('playing');
  await press(section(page, 'On stream'), 'Skip');
  await textOf(player.getByRole('main')).toMatch(/success/i);
  await state().toBe('idle');
});
