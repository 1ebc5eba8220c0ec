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
