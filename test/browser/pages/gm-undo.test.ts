import { expect, test } from 'vitest';
import { button, press, setTable, textOf } from '../../support/pages.ts';

test('Undo and Redo name their entries in place, and Undo asks after plain dice', async () => {
  const { table, gm, valuesOf } = await setTable(['party', 'doom Tacha +2', 'roll 2d6']);
  const { summary } = (await table.log())[1];
  const page = await gm();
  const [undo, redo] = [button(page, 'Undo'), button(page, 'Redo')];
  await textOf(undo).toBe(`Undo ${summary}`);
  await page.evaluate(() => document.fonts.ready);
  const place = async () => ({
    ...(await undo.boundingBox()),
    y: await undo.evaluate((each) => each.offsetTop - each.closest('section').offsetTop),
  });
  const before = await place();
  await undo.dblclick();
  await textOf(page.getByRole('dialog')).toContain(summary);
  await press(page, 'Undo that');
  await valuesOf('Tacha').toMatchObject({ doom: 0 });
  await textOf(redo).toBe(`Redo ${summary}`);
  expect(await place()).toEqual(before);
});

test('Undo takes back a roll that is in the air only once it has said so', async () => {
  const { table, gm, latest } = await setTable(['party', 'ask Tacha vs 3'], { pace: 20 });
  const page = await gm();
  const undo = button(page, 'Undo');
  await table.command('roll as=Tacha');
  await textOf(undo).toBe('Undo Tacha’s roll, still in the air.');
  await undo.click({ force: true });
  await textOf(page.locator('.toast')).toBe('Nothing was undone. This has come since: Tacha’s roll, still in the air.');
  expect(await table.log()).toHaveLength(3);
  await undo.click();
  await latest().toMatch(/^Undone: Tacha/);
});

test('a double press makes one seat and one campaign', async () => {
  const { table, gm } = await setTable();
  const page = await gm();
  const sent = [];
  await page.route(/api\/(seats|campaigns)$/, (route) =>
    route.request().method() === 'POST' ? sent.push(route) : route.continue(),
  );
  await press(page, 'Players', 'Invite a player who has no character yet');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await press(page, 'Close', 'Campaigns');
  await page.locator('.pill').first().waitFor();
  await button(page, 'Start it').dblclick();
  await expect.poll(() => sent.at(-1)?.request().url()).toMatch(/campaigns$/);
  for (const route of sent) await route.continue();
  await expect.poll(() => table.live.gmStatus.campaigns).toHaveLength(2);
  expect(sent).toHaveLength(2);
});

test('a typed Twitch name outlasts a rename and a change, and asks before it unseats anyone', async () => {
  const { table, gm } = await setTable(['party']);
  await table.seat('Arduk', { twitch: 'raven' });
  const chatters = () => expect.poll(() => table.live.gmStatus.seats.map(({ twitch }) => twitch));
  const page = await gm();
  await press(page, 'Players', 'Invite Tacha’s player', 'Twitch chat');
  const line = page.getByRole('textbox', { name: 'Their Twitch name' });
  await line.fill('@Raven');
  await table.command({ name: 'set', args: { who: 'Tacha', name: 'Wren' } });
  await table.seat('Wren', { twitch: 'owl' });
  await textOf(page.getByRole('dialog')).toContain('owl plays Wren');
  await button(page, 'Save').dblclick();
  await textOf(page.getByRole('dialog').last()).toContain('raven plays Arduk from chat. Move them to Wren');
  await chatters().toEqual(['raven', 'owl']);
  await press(page, 'Move them');
  await chatters().toEqual([null, 'raven']);
  await expect.poll(() => line.inputValue()).toBe('raven');
});
