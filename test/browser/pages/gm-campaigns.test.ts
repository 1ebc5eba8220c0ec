import { expect, test } from 'vitest';
import { backupsOf, campaignsOf } from '../../support/backups.ts';
import { button, press, section, setTable, textOf } from '../../support/pages.ts';

test('namesakes are told apart, and one is deleted after a question and brought back', async () => {
  const { table, gm } = await setTable(['party']);
  await table.api('PATCH', `/campaigns/${(await campaignsOf(table))[0].id}`, { name: 'Blackwood' });
  await table.api('POST', '/import', await table.api('GET', '/export'));
  await table.command('add Odile');
  const page = await gm();
  await press(page, 'Campaigns');
  const rows = section(page, 'Campaigns').getByRole('listitem');
  await textOf(rows.last()).toMatch(/Blackwood \(2\).*Live.*Tacha.*Odile.*2 entries, last played.*Added/s);
  expect(await button(page, 'Delete Blackwood (2)').count()).toBe(0);

  await press(page, 'Delete Blackwood (1)');
  await textOf(page.getByRole('dialog')).toMatch(/Delete Blackwood \(1\).*Tacha.*1 entry.*backup first/s);
  expect(await campaignsOf(table)).toHaveLength(2);
  await press(page, 'Delete');
  await expect.poll(() => rows.count()).toBe(1);

  const newest = section(page, 'Backups').getByRole('listitem').first();
  await textOf(newest).toMatch(/Before a deletion.*Blackwood \(1\).*Blackwood \(2\).*Odile/s);
  await newest.getByRole('button', { name: /^Restore/ }).click();
  await press(page, 'Restore');
  await expect.poll(() => rows.count()).toBe(2);
  await textOf(newest).toContain('Before a restore');
});

test('Back up now makes one, and the list shows what it holds', async () => {
  const { table, gm } = await setTable(['add Odile']);
  const page = await gm();
  await press(page, 'Campaigns', 'Back up now');
  await textOf(section(page, 'Backups').getByRole('listitem').first()).toMatch(/Made by you.*Odile.*1 entry/s);
  expect((await backupsOf(table)).map(({ kind }) => kind)).toEqual(['manual', 'hourly']);
});

test('the demo offers no way to restore or delete a real campaign', async () => {
  const { table, gm } = await setTable(['add Odile']);
  await table.restart({ demo: true });
  const page = await gm();
  await press(page, 'Campaigns');
  await textOf(section(page, 'Backups')).toMatch(/without --demo.*Hourly/s);
  await textOf(section(page, 'Campaigns')).toContain('Odile');
  expect(await page.getByRole('button', { name: /^(Restore|Delete|Back up now)/ }).count()).toBe(0);
});
