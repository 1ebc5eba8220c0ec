import { expect, test } from 'vitest';
import { bigButton, press, section, setTable, textOf } from '../support/pages.ts';

const submit = (within) => within.locator('[type=submit]').click();

test('the GM gives a foe armour, and a player attacks it with a specialty', async () => {
  const { table, gm, phone, latest } = await setTable(['add Ann rating=3 sword=9']);
  const page = await gm();
  await press(page, 'Add a foe');
  await page.getByRole('dialog').getByRole('textbox').fill('Knight');
  await press(page, 'More…', 'Heavy, +2');
  await press(page, 'Add');

  const player = await phone('Ann');
  await press(player, 'Attack', 'Sword 9');
  await bigButton(player).tap();
  await latest().toContain('needs no dice');
  await table.command('damage as=Ann dice=1');
  expect((await table.table()).foes[0].values.wounds).toEqual([5]);
});

test('the GM is reminded of sleepers, and has the house attack them', async () => {
  const { gm } = await setTable(['party', 'wait 8']);
  const page = await gm();
  const reminder = section(page, 'Did anyone sleep?');
  await reminder.waitFor();
  await press(reminder, 'Attack them…');
  await submit(page.getByRole('dialog'));
  await reminder.waitFor({ state: 'detached' });
  await expect.poll(() => section(page, 'Waiting on').getByRole('listitem').count()).toBe(3);
});

test('the GM asks in secret for a danger to be avoided', async () => {
  const { table, gm } = await setTable(['party']);
  const page = await gm();
  const ask = section(page, 'Ask for a roll');
  await press(ask, 'Tacha', 'Secret', 'Avoid danger');
  await ask.getByRole('button', { name: /^Heavy object/ }).click();
  await submit(ask);
  await expect.poll(async () => (await table.table()).prompts).toMatchObject([{ title: 'Heavy object', secret: true }]);
});

test("a patient throws the dice of the GM's medic, without their own Banes", async () => {
  const { phone, latest } = await setTable(['add Ann rating=1 physical=2', 'treat Ann rating=3']);
  const page = await phone('Ann');
  await textOf(bigButton(page)).toContain('72% to succeed');
  await bigButton(page).tap();
  await latest().toMatch(/^A medic rolls/);
});

test('the GM erases the wound that felled someone, while another wound lands', async () => {
  const { table, gm, valuesOf } = await setTable(['add Ann rating=3 physical=1,8 status=unconscious']);
  const page = await gm();
  await page.getByRole('button', { name: /Rating 8 wound/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('input').fill('0');
  await table.command('wound Ann 9');
  await page.getByTitle('Rating 9 wound', { exact: true }).waitFor();
  await submit(dialog);
  await valuesOf('Ann').toMatchObject({ physical: [1, 9], status: 'ok' });
});

test('the GM drops a specialty by emptying its field', async () => {
  const { gm, latest } = await setTable(['add Ann rating=3 stealth=4']);
  const page = await gm();
  await press(page, 'More for Ann', 'Edit Ratings');
  await page
    .locator('dialog:last-of-type')
    .getByLabel('Stealth (0 or empty drops it)', { exact: true })
    .last()
    .fill('');
  await press(page, 'Save');
  await latest().toBe('Ann no longer has the specialty stealth.');
});
