import { expect, test } from 'vitest';
import { bigButton, press, section, setTable, textOf } from '../support/pages.ts';

const ARKHAM = { game: 'arkham' };

async function enterDice(page, faces) {
  await press(page, 'More…');
  await page.getByRole('textbox', { name: 'Real dice' }).fill(faces);
}

test('a round of combat, played by its buttons, ends in a trauma on stream', { timeout: 300_000 }, async () => {
  const { table, open, gm, phone, valuesOf } = await setTable(
    ['add Nell ready', 'horror Nell 2', 'foe Gnawer ready'],
    ARKHAM,
  );
  await table.api('PATCH', '/settings', { playersEnterDice: true });
  const overlay = await open('/overlay', { viewport: { width: 960, height: 540 } });
  await overlay.locator('html[data-state=idle]').waitFor({ state: 'attached' });
  const onStream = () => expect.poll(() => overlay.locator('#twin').textContent());
  const desk = await gm();
  const nell = await phone('Nell Garrity');

  await press(desk, 'Start a fight');
  await onStream().toContain("Investigators' turn");
  await onStream().toContain('2 horror, 4 ready');

  await press(nell, 'Attack', 'Die 2', 'Horror die 1');
  await textOf(bigButton(nell)).toContain('88% to succeed · 17% trauma');
  await enterDice(nell, '2,5,3');
  await bigButton(nell).tap();

  await section(desk, 'Waiting on')
    .getByRole('button', { name: /^React/ })
    .click();
  await enterDice(desk, '2');
  await desk.locator('dialog [type=submit]').click();
  await onStream().toContain('2 ready, 2 struck');

  await press(nell, 'Pass');
  await bigButton(nell).tap();
  await textOf(nell.getByRole('main')).toContain('has passed');
  await press(desk, "Start GM's turn");
  await onStream().toContain("GM's turn");

  await section(desk, 'Foes')
    .getByRole('button', { name: /^Attack/ })
    .click();
  await press(desk, 'Die 2');
  await enterDice(desk, '6,1');
  await desk.locator('dialog [type=submit]').click();

  await nell.getByRole('heading', { name: 'Block it' }).waitFor();
  await press(nell, 'A horror die');
  await enterDice(nell, '1');
  await bigButton(nell).tap();
  await valuesOf('Nell Garrity').toMatchObject({ pool: 2, limit: 4, horrorDice: 0 });

  await nell.getByRole('heading', { name: 'Roll for trauma' }).waitFor();
  await enterDice(nell, '5');
  await bigButton(nell).tap();
  await nell.getByRole('heading', { name: 'Hold on, or give in?' }).waitFor();
  await nell.getByRole('button', { name: /^Give in/ }).tap();
  await valuesOf('Nell Garrity').toMatchObject({ traumas: ['Overcome by Horror'], insight: 2 });

  await press(desk, "Start investigators' turn");
  await onStream().toContain('Round 2');
  await onStream().toContain('2 horror, 2 ready, 2 struck');
  await onStream().toContain('Overcome by Horror');
});

test('the GM edits the trauma table, and a gap in it is refused by name', async () => {
  const { table, gm } = await setTable(['add Rita horror=6', 'roll wits 1 as=Rita dice=1'], ARKHAM);
  const desk = await gm();
  await press(desk, 'Rules');
  await desk.getByRole('button', { name: /^Edit.*Traumas/i }).click();
  await desk.getByLabel('Trauma, row 1', { exact: true }).fill('Cold Sweat');
  await desk.getByLabel('To, row 1', { exact: true }).fill('1');
  await press(desk, 'Save');
  await textOf(desk.locator('dialog')).toContain('No row covers a result of 2.');

  await desk.getByLabel('To, row 1', { exact: true }).fill('2');
  await press(desk, 'Save');
  await desk.locator('dialog').waitFor({ state: 'detached' });
  expect((await table.command('trauma as=Rita dice=1')).summary).toContain("Rita's trauma is Cold Sweat.");
});
