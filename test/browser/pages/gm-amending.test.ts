import { expect, test } from 'vitest';
import { button, press, section, setTable, textOf, violationsIn } from '../../support/pages.ts';

const PARTY = ['add Wren rating=3', 'add Ilya rating=3'];

test('the GM moves a wound and adds a Boon, each after a preview, and a phone follows', async () => {
  const { gm, phone, valuesOf } = await setTable([...PARTY, 'roll vs 3 as=Wren dice=2,3,1', 'wound Wren 1']);
  const [page, wren] = [await gm(), await phone('Wren')];
  const dialog = page.getByRole('dialog');
  await press(page, 'Amend entry 4', 'Ilya');
  await textOf(dialog.getByRole('status').first()).toMatch(/Ilya: Body none → 1/);
  expect(await violationsIn(page, 'dialog')).toEqual([]);
  await press(page, 'Amend');
  await valuesOf('Ilya').toMatchObject({ physical: [1] });
  await valuesOf('Wren').toMatchObject({ physical: [] });

  await press(page, 'Amend entry 3', 'Boons: more');
  await textOf(dialog.getByRole('status').first()).toMatch(/rolls a d6 more.*50% to succeed/s);
  await press(page, 'More…');
  await dialog.getByLabel('Real faces of new dice').fill('6');
  await textOf(dialog.locator('ins')).toMatch(/12/);
  await press(page, 'Amend');
  await textOf(section(page, 'Log')).toMatch(/As amended/i);
  await textOf(wren.getByRole('main')).toMatch(/Success/i);
  await press(wren, 'Table');
  await textOf(section(wren, 'Log')).toMatch(/Success/i);
  expect(await section(wren, 'Log').getByRole('img', { name: /^Dice/ }).count()).toBe(1);
  await press(page, 'Undo');
  await textOf(section(wren, 'Log')).toContain('Undone: the amendment of entry 3.');
});

test('one entry is taken back alone, or the page names the entry in the way', async () => {
  const { gm, valuesOf } = await setTable([...PARTY, 'doom Wren +1', 'doom Ilya +2']);
  const page = await gm();
  const status = page.getByRole('dialog').getByRole('status').first();
  await press(page, 'Amend entry 2', 'Take it back');
  await textOf(status).toMatch(/entry 4 is in the way/);
  expect(await button(page, 'Undo this entry alone').getAttribute('aria-disabled')).toBe('true');
  await press(page, 'Close', 'Amend entry 3', 'Take it back');
  await textOf(status).toMatch(/Wren: Doom 1 → 0/);
  await press(page, 'Undo this entry alone');
  await valuesOf('Wren').toMatchObject({ doom: 0 });
  const struck = section(page, 'Log').locator('.undone');
  await textOf(struck).toMatch(/Wren/);
  await press(page, 'Undo');
  await valuesOf('Wren').toMatchObject({ doom: 1 });
  await textOf(struck).toMatch(/Undone:.*Undone:/s);

  await press(page, 'Enlarge the log');
  await press(page.getByRole('dialog', { name: 'Log' }), 'Amend entry 1');
  await textOf(page.getByRole('dialog', { name: 'Entry 1' })).toContain('Wren enters the house');
});
