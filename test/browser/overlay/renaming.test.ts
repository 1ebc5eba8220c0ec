import { expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';
import { QUICK_PACE } from '../../support/overlay-pace.ts';
import { openOverlay } from '../../support/overlay-page.ts';

async function withAda() {
  const table = await startController({ pace: QUICK_PACE });
  onTestFinished(() => table.stop());
  await table.command('add Ada');
  const nameplate = (name) =>
    openOverlay(`${table.url}/overlay?character=${name}`, { viewport: { width: 480, height: 360 } });
  return { table, nameplate };
}

test('a nameplate’s source follows its character through new names, a restart and an import', async () => {
  const { table, nameplate } = await withAda();
  const source = await nameplate('ada');
  await table.command('set Ada name=Eve');
  await source.finishes(await table.command('set Eve name=Wren'));
  expect(await source.text('The party')).toMatch(/^Wren\./);
  await table.restart();
  expect(await (await nameplate('ada')).text('The party')).toMatch(/^Wren\./);
  const file = await fetch(`${table.url}/api/export`, { headers: { authorization: `Bearer ${table.gmKey}` } });
  await table.api('POST', '/import', await file.text());
  expect(await (await nameplate('Eve')).text('The party')).toMatch(/^Wren\./);
});

test('it outlasts an undo of the name that it asks for, and goes to a newcomer who has that name', async () => {
  const { table, nameplate } = await withAda();
  await table.command('set Ada name=Eve');
  const source = await nameplate('Eve');
  await source.finishes(await table.command('undo'));
  expect(await source.text('The party')).toMatch(/^Ada\./);
  await source.finishes(await table.command('add Eve'));
  expect((await source.text('The party')).match(/Ada|Eve/g)).toEqual(['Eve']);
});
