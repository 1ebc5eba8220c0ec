import { expect, test } from 'vitest';
import { bigButton, countNotes, press, section, setTable, textOf } from '../../support/pages.ts';

test('dice are tapped out of a pool, and just those are rolled', async () => {
  const { table, phone } = await setTable(['add Rita', 'horror Rita 2', 'scene'], { game: 'arkham' });
  const page = await phone('Rita');
  await page.getByRole('button', { name: /^Agility/ }).click();
  await press(page, 'Die 3', 'Horror die 2', 'Horror die 2');
  await textOf(page.locator('.pool-field')).toContain('4 of 6');
  await textOf(bigButton(page)).toMatch(/% to succeed · 17% .*trauma/);
  await bigButton(page).tap();
  await page.getByRole('img', { name: /^Pool: .*4 spent/ }).waitFor();
  const [{ dice }] = (await table.log()).at(-1).rolls;
  expect(dice.map(({ role }) => role)).toEqual(['normal', 'normal', 'normal', 'horror']);
});

test('a table is edited row by row, and a faulty one is refused with the draft kept', async () => {
  const { table, gm } = await setTable([], { game: 'arkham' });
  const page = await gm();
  const traumas = async () => (await table.api('GET', '/rules')).content.find(({ label }) => label === 'Traumas').value;
  const [first, ...rest] = await traumas();
  await press(page, 'Rules', 'Edit: Traumas');
  await page.getByRole('textbox', { name: 'Trauma, row 1' }).fill('Cold hands');
  await press(page, 'Add a row', 'Save');
  await textOf(page.getByRole('dialog').locator('.tone-bad')).toMatch(/\w/);
  await press(page, `Remove row ${rest.length + 2}`, 'Save');
  await expect.poll(traumas).toEqual([{ ...first, name: 'Cold hands' }, ...rest]);
});

test("a dead character's player is offered a new one, on the same seat", async () => {
  const { table, phone } = await setTable(['add Ada str=3 hp=1'], { game: 'liminal' });
  const page = await phone('Ada');
  await table.command('hurt Ada 20');
  await page.getByRole('textbox', { name: 'Name' }).fill('Bo');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: 'Bo' }).waitFor();
  expect(table.live.gmStatus.seats).toMatchObject([{ name: 'Bo' }]);
});

test('with secrets hidden, a foe on stream shows no more than the audience sees', async () => {
  const { gm } = await setTable(['party', 'foe Werewolf'], { game: 'descent' });
  const page = await gm();
  const foes = section(page, 'Foes');
  await textOf(foes).toMatch(/Torso\s+\d+\/\d+/);
  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  await textOf(foes).toMatch(/^\D*Werewolf\D*$/);
});

test("the page wears the live game's colours", async () => {
  const { table, gm } = await setTable();
  const page = await gm();
  const ground = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--ground'));
  const house = await ground();
  await table.api('POST', '/campaigns', { name: 'Innsmouth', game: 'arkham' });
  const { theme } = await table.table();
  expect(theme.colors.ground).not.toBe(house);
  await expect.poll(ground).toBe(theme.colors.ground);
});

test('a refusal leaves the form when the table moves on', async () => {
  const { table, phone } = await setTable(['add Ada'], { game: 'liminal' });
  const page = await phone('Ada');
  await press(page.getByRole('group', { name: 'What to do' }), 'More to do', 'Pick up');
  await page.getByRole('textbox', { name: 'Name' }).fill('Vest');
  await Promise.all([page.waitForResponse('**/api/commands'), bigButton(page).tap()]);
  await textOf(page.locator('.problem')).toContain('Armored vest');
  await table.command('wait hour');
  await textOf(page.locator('.problem')).toBe('');
});

test("under a browser's bars, a small phone still shows the dice to tap", async () => {
  const { phone } = await setTable(['add Rita'], { game: 'arkham' });
  const page = await phone('Rita');
  await page.setViewportSize({ width: 360, height: 600 });
  await page.evaluate(() => document.fonts.ready);
  const { y, height } = await page.locator('.pool-field').boundingBox();
  expect(y + height).toBeLessThanOrEqual((await bigButton(page).boundingBox()).y);
});

test('a turn chimes, though it brings no prompt', async () => {
  const { table, phone } = await setTable(['add Rita', 'foe Ghoul'], { game: 'arkham' });
  const page = await phone('Rita', countNotes);
  await press(page, 'Sheet');
  await table.command('fight');
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(2);
});

test('a sheet says which injury each hint is about', async () => {
  const { phone } = await setTable(['add Rita', 'injure Rita Slowed'], { game: 'arkham' });
  const page = await phone('Rita');
  await press(page, 'Sheet');
  await textOf(page.locator('main > .chip-hints')).toMatch(/Slowed: \w/);
});
