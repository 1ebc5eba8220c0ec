import { expect, test } from 'vitest';
import { picture, wav } from '../../support/media.ts';
import { button, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';
import { addStep, clearSheet } from '../../support/run-sheet-pages.ts';

const scenesAt = async (table) => (await table.api('GET', '/run-sheet')).scenes;
const outlineAt = (table) =>
  expect.poll(async () =>
    (await scenesAt(table)).map(({ title, steps }) => [title, ...steps.map(({ kicker }) => kicker)]),
  );

async function emptySheet(commands, options?) {
  const set = await setTable(commands, { pace: 0, ...options });
  await clearSheet(set.table);
  return set;
}

async function sheetTab(gm, prepare?) {
  const page = await gm(prepare);
  await press(page.getByRole('navigation'), 'Run sheet');
  return page;
}

const gripOf = (page, title) => page.getByRole('button', { name: new RegExp(`^Move “${title}`) });

async function drag(page, title, onto, isThere) {
  await gripOf(page, title).hover();
  await page.mouse.down();
  const { x, y } = await gripOf(page, onto).boundingBox();
  await page.mouse.move(x + 40, y + 4, { steps: 5 });
  await isThere.waitFor();
  await page.mouse.up();
}

async function seriousIn(page) {
  const violations = await violationsIn(page, { exclude: 'iframe' });
  return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
}

test('scenes are prepared with the forms at an empty table, reordered, previewed, and run with Next', async () => {
  const { table, gm, latest } = await emptySheet([], { preview: true });
  const page = await sheetTab(gm);
  await press(page, 'Scenes from notes');
  await page.getByLabel('Notes in Markdown').fill('# Attic\nDust.\n\n# Gate\nThe **porter** lies.\n\n# Cellar\n');
  await press(page, 'Add 3 scenes');
  await drag(page, 'Gate', 'Attic', page.locator('.scene-row.sortable-ghost:first-child'));
  await outlineAt(table).toEqual([['Gate'], ['Attic'], ['Cellar']]);

  await page.getByRole('button', { name: /^1 Gate/ }).click();
  await addStep(page, 'Roll', (form) => press(form, 'All'));
  await addStep(page, 'Foes', async (form) => {
    await form.getByRole('textbox').fill('Porter');
    await form.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await picture() });
    await press(page, 'Use this picture');
    await form.getByAltText('The foe’s art').waitFor();
  });
  await addStep(page, 'Location', (form) => form.getByRole('textbox').fill('The Lodge'));
  await textOf(page.frameLocator('iframe').locator('body')).toContain('The Lodge');
  expect(await table.log()).toEqual([]);

  await drag(page, 'Porter', 'Attic', page.locator('.scene-row:hover'));
  await gripOf(page, 'The Lodge').press('ArrowUp');
  await outlineAt(table).toEqual([['Gate', 'Location', 'Ask for a roll'], ['Attic', 'Foe'], ['Cellar']]);
  expect(await seriousIn(page)).toEqual([]);

  await press(page.getByRole('navigation'), 'Table');
  const [present, upNext] = [section(page, 'The present scene'), section(page, 'The next step')];
  await textOf(present).toContain('The porter lies.');
  const place = await button(page, 'Next').boundingBox();
  await press(page, 'Next');
  await latest().toContain('The Lodge');
  await present.getByText('✓ Played').waitFor();
  await page.keyboard.press('n');
  await upNext.locator('.tone-bad').waitFor();
  await table.command('party');
  await page.keyboard.press('n');
  await textOf(upNext).toContain('Porter');
  await page.keyboard.press('n');
  await latest().toContain('Porter');
  const { prompts, foes, cast } = await table.table();
  expect(prompts.length).toBeGreaterThan(1);
  expect(foes).toMatchObject([{ name: 'Porter', onStream: true }]);
  expect(cast[foes[0].id].portrait).toBeTruthy();
  expect(await button(page, 'Next').boundingBox()).toEqual(place);
  expect(await seriousIn(page)).toEqual([]);
});

test('no edit is lost to Esc, a reload, another computer or a deletion, and notes stay text', async () => {
  const { table, gm } = await emptySheet(['add Wren']);
  const page = await sheetTab(gm);
  await press(page, '+ Scene');
  await page.getByLabel('The scene’s title').fill('Gate');
  await press(page, '+ Handout');
  await page.getByLabel('Title', { exact: true }).fill('A letter');
  await press(page, 'Wren');
  await page.keyboard.press('Escape');
  await page
    .getByRole('textbox', { name: 'Notes' })
    .fill('<b>Rain</b> ![map](http://localhost/map.png) [go](javascript:go())');
  await page.reload();
  await press(page.getByRole('navigation'), 'Table');
  await press(page, 'New handout…');
  expect(await page.getByLabel('Title', { exact: true }).inputValue()).toBe('');
  await page.keyboard.press('Escape');
  await press(page.getByRole('navigation'), 'Run sheet');
  await addStep(page, 'Handout', () => {});
  await addStep(page, 'Sound', async (form) => {
    await form.locator('[type=file]').setInputFiles({ name: 'Bell.wav', mimeType: 'audio/wav', buffer: wav() });
    await form.locator('audio').waitFor();
  });
  await expect.poll(async () => (await scenesAt(table))[0].notes).toContain('Rain');
  await textOf(page.locator('.step-list')).toMatch(/A letter, for Wren[\s\S]+Bell/);

  await page.getByRole('button', { name: /^Edit: A letter/ }).click();
  await page.getByLabel('Text', { exact: true }).fill('Come alone.');
  await press(page, 'Save the step');
  await expect
    .poll(async () => (await scenesAt(table))[0].steps[0].move.args)
    .toEqual({ title: 'A letter', text: 'Come alone.', to: ['Wren'] });

  const before = await scenesAt(table);
  await page.getByRole('button', { name: /^Delete: A letter/ }).click();
  await outlineAt(table).toEqual([['Gate', 'Sound']]);
  await page.locator('.step-row', { hasText: 'A letter' }).waitFor({ state: 'detached' });
  await press(page, 'Delete the scene');
  await outlineAt(table).toEqual([]);
  await press(page, 'Put back “Gate”', /^Put back “A letter/);
  await expect.poll(() => scenesAt(table)).toEqual(before);
  await textOf(page.locator('.notes')).toBe('<b>Rain</b> [map] [go](javascript:go())');
  expect(await page.locator('.notes :is(b, img, a)').count()).toBe(0);

  await page.route('**/run-sheet/scenes/*', (route) => route.abort());
  await page.getByLabel('The scene’s title').fill('Lodge');
  await page.getByText('Not saved yet.').waitFor();
  await table.api('PUT', `/run-sheet/scenes/${before[0].id}`, { title: 'Porch' });
  await textOf(page.getByRole('alert')).toContain('Porch');
  await page.unroute('**/run-sheet/scenes/*');
  await press(page, 'Keep mine');
  await outlineAt(table).toEqual([['Lodge', 'Handout', 'Sound']]);
});

test('under Hide secrets nothing of the sheet is in the page, and Next works by its key, but not while typing', async () => {
  const { table, gm, latest } = await emptySheet(['party']);
  const goTo = (name) => ({ id: name, kind: 'move', move: { name: 'location', args: { name } } });
  await table.api('PUT', '/run-sheet/scenes/one', {
    title: 'Xyzzy-title',
    notes: 'Xyzzy-notes',
    steps: [goTo('Lodge'), goTo('Xyzzy-step')],
  });
  const page = await gm();
  await page.getByText('Xyzzy-notes').waitFor();
  await page.keyboard.press('/');
  await page.keyboard.press('n');
  await page.getByRole('switch', { name: 'Hide secrets' }).click();
  for (const tab of ['Run sheet', 'Table']) {
    await press(page.getByRole('navigation'), tab);
    await page.getByText('The run sheet is hidden with the secrets.').waitFor();
    expect(await page.content()).not.toContain('Xyzzy');
  }
  expect((await table.table()).location).toBe(null);
  await page.keyboard.press('n');
  await latest().toContain('Lodge');
});
