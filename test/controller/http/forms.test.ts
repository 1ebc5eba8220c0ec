import { expect, it } from 'vitest';
import { emptyTable, seatedTable } from '../../support/table.ts';

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

async function arkhamTable() {
  const c = await emptyTable({ game: 'arkham' });
  for (const text of ['party', 'foe Cultist ready', 'foe Gnawer ready', 'foe Lamplighter ready']) await c.command(text);
  return c;
}

it("the GM's view of Arkham with 4 characters and 3 foes is under 30 kB, also when they are hurt and prompted", async () => {
  const c = await arkhamTable();
  const seated = await c.api('GET', '/table');
  expect([seated.characters.length, seated.foes.length]).toEqual([4, 3]);
  expect(bytesOf(seated)).toBeLessThan(30_000);

  for (const text of ['hurt Nell 2', 'horror all 2', 'injure Amos Slowed', 'hurt Gnawer 1', 'scene', 'ask all wits']) {
    await c.command(text);
  }
  const prompted = await c.api('GET', '/table');
  expect(prompted.prompts).toHaveLength(4);
  expect(bytesOf(prompted)).toBeLessThan(30_000);
});

it('a page gets the forms once, and with an entry only what has changed in them', async () => {
  const c = await arkhamTable();
  const page = await c.listen({ key: c.gmKey, patches: true, forms: true });
  const { forms } = await page.next('view');
  expect(forms).toEqual((await c.api('GET', '/table?forms')).forms);
  await c.command('hurt Nell 1');
  const message = await page.next('entry');
  expect(message.forms).toBeUndefined();
  expect(bytesOf(message.patch.filter(({ at }) => at[0] === 'forms'))).toBeLessThan(bytesOf(forms) / 5);
});

it('a script that does not ask for forms gets none, whole or in a patch', async () => {
  const { c } = await seatedTable();
  expect(await c.api('GET', '/table')).not.toHaveProperty('forms');
  for (const patches of [false, true]) {
    const script = await c.listen({ key: c.gmKey, patches, forms: undefined });
    expect(await script.next('view')).not.toHaveProperty('forms');
    await c.command(`add Patches${patches}`);
    const { forms, patch = [] } = await script.next('entry');
    expect([forms, patch.filter(({ at }) => !['view', 'desk'].includes(at[0]))]).toEqual([undefined, []]);
  }
});
