import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { backupFolder } from '../../../controller/store/backups/files.ts';
import { backUp, DAY, filesIn, folderUntilTestEnds, HOUR, restore, terminal } from '../../support/backups.ts';
import { dress, dressOf, picture, upload } from '../../support/media.ts';
import { emptyTable, seatedTable } from '../../support/table.ts';

const later = (c, time) => c.live.store.backups.makeIfDue(Date.now() + time);
const copiesOf = (c, id) =>
  filesIn(c.dataDir)
    .filter((name) => name.includes(id))
    .map((name) => name.split(/[/\\]/)[0])
    .sort();

it('frees a deleted campaign’s media, and a restore brings it back', async () => {
  const { c } = await seatedTable();
  const ids = await dress(c);
  const [before, { campaign }] = [await dressOf(c, ids), await c.table()];
  const backup = await backUp(c);
  await c.api('POST', '/campaigns', { name: 'Season two', game: 'house' });
  await c.api('DELETE', `/campaigns/${campaign.id}`);
  await later(c, 2 * DAY);
  expect([copiesOf(c, ids.portrait), copiesOf(c, ids.logo)]).toEqual([['backups'], ['backups', 'media']]);
  writeFileSync(join(c.dataDir, 'media', `${ids.logo}.webp`), 'spoilt');
  await restore(c, backup);
  expect(await dressOf(c, ids)).toEqual(before);
});

it('restores everything from the backups’ folder alone', async () => {
  terminal();
  const { c } = await seatedTable();
  const ids = await dress(c);
  await later(c, 2 * HOUR);
  const dataDir = folderUntilTestEnds();
  cpSync(backupFolder(c.dataDir), backupFolder(dataDir), { recursive: true });
  expect(await dressOf(await emptyTable({ dataDir, restore: true }), ids)).toEqual(await dressOf(c, ids));
});

it('removes a file that was never used after a day, and none of the user’s own', async () => {
  const c = await emptyTable();
  const id = await upload(c, await picture());
  writeFileSync(join(c.dataDir, 'media', 'holiday.png'), 'x');
  await c.restart();
  await later(c, 23 * HOUR);
  expect(copiesOf(c, id)).toEqual(['media']);
  await later(c, 25 * HOUR);
  expect([copiesOf(c, id), copiesOf(c, 'holiday')]).toEqual([[], ['media']]);
});

it('keeps one copy for all backups, until the last that needs it has gone', async () => {
  const c = await emptyTable();
  await c.live.store.backups.settled();
  const logo = await upload(c, await picture());
  for (let week = 1; week <= 14; week++) {
    await c.api('PATCH', '/theme', { title: `Week ${week}`, logo: week <= 2 ? logo : null });
    await later(c, week * 7 * DAY);
    expect(copiesOf(c, logo)).toEqual(week <= 2 ? ['backups', 'media'] : week < 14 ? ['backups'] : []);
  }
});
