import { expect, test } from 'vitest';
import { refusal, seatedTable } from '../../support/table.ts';

const doomOnStream = async (c) => (await c.table(null)).characters[0].values.doom;

test('a value changed in secret stays held back over undo, a restart and an export', async () => {
  const { c } = await seatedTable();
  for (const text of ['doom Stevin +2 secret', 'disclose Stevin']) await c.command(text);
  expect(await doomOnStream(c)).toBe(2);
  await c.command('undo');
  expect(await doomOnStream(c)).toBe(0);
  await c.restart();
  expect(await doomOnStream(c)).toBe(0);
  await c.api('POST', '/import', await c.api('GET', '/export'));
  expect([await doomOnStream(c), (await c.table()).characters[0].values.doom]).toEqual([0, 2]);
  await c.command('disclose Stevin');
  expect(await doomOnStream(c)).toBe(2);
});

test('a command with askFirst is refused with the warning, and rolls nothing', async () => {
  const { c, stevin } = await seatedTable();
  const { seq } = await c.command('wound Stevin 2 secret');
  const send = (text) => c.request('POST', '/commands', { text, askFirst: true }, stevin);
  expect(await send('roll vs 3')).toMatchObject(refusal(409, 'would-disclose'));
  expect((await c.table()).seq).toBe(seq);
  expect((await send('roll 2d6')).status).toBe(200);
});

test("a pause refuses the seats' commands, answers their repeats, and leaves the GM's alone", async () => {
  const { c, stevin } = await seatedTable();
  const first = await c.attempt('roll 2d6', stevin, 'one');
  await c.api('POST', '/pause', {}, stevin);
  expect(await c.attempt('roll 2d6', stevin)).toMatchObject(refusal(409, 'paused'));
  expect((await c.attempt('roll 2d6', stevin, 'one')).body).toEqual(first.body);
  await c.command('doom Stevin +1');
  await c.api('DELETE', '/pause');
  await c.command('roll 2d6', stevin);
});

test("the GM's log alone says who changed a number", async () => {
  const { c, stevin } = await seatedTable();
  await c.api('PATCH', '/settings', { playersEditNumbers: true });
  await c.command('sheet rating=5', stevin);
  await c.command('set Stevin rating=4');
  expect((await c.log()).slice(-2).map(({ by }) => by)).toEqual(['Stevin’s player', 'the GM']);
  expect((await c.log(null)).filter(({ by }) => by)).toEqual([]);
});
