import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { backupFile, backupFolder, stamp } from '../../../controller/store/backups/files.ts';
import {
  backUp,
  backupsOf,
  DAY,
  filesIn,
  folderUntilTestEnds,
  HOUR,
  restore,
  terminal,
} from '../../support/backups.ts';
import { fetched, picture, unzip, upload } from '../../support/media.ts';
import { episodeMedia, episodeOf, handoutStep, playEpisode, prepareSheet } from '../../support/stored-episode.ts';
import { emptyTable, seatedTable } from '../../support/table.ts';

const later = (c, time) => c.live.store.backups.makeIfDue(Date.now() + time);
const foldersWith = (c, id) => filesIn(c.dataDir).flatMap((name) => (name.includes(id) ? name.split(/[/\\]/)[0] : []));
const statusesOf = (c, media) =>
  Promise.all(Object.values(media).map(async (id) => (await fetched(c, `/media/${id}`)).status));

async function contentsOf(zip) {
  const files = await unzip(zip);
  return [Object.keys(files).sort(), JSON.parse(files['campaign.json'])];
}

async function played() {
  const { c } = await seatedTable();
  const media = await episodeMedia(c);
  await c.command('session start');
  await playEpisode(c, 'Stevin', media);
  return { c, media, before: await episodeOf(c) };
}

describe('an episode', () => {
  it('is removed with its campaign, and a restore brings it back with its files', async () => {
    const { c, media, before } = await played();
    expect(before).toMatchObject({
      place: ['hall', 'map'],
      clocks: [{ filled: 2 }],
      journal: [{ picture: media.letter }],
      video: { offset: 60, edited: true },
      showEvents: [{ on: true }, { on: false }],
    });
    await later(c, 2 * DAY);
    expect(await statusesOf(c, media)).toEqual([200, 200, 200, 200]);

    const [backup, { campaign }] = [await backUp(c), await c.table()];
    await c.api('POST', '/campaigns', { name: 'Season two', game: 'house' });
    expect((await c.api('GET', '/run-sheet')).scenes).toEqual([]);
    expect(c.live.campaign.record.show).toEqual({ timeline: { fps: '25', hour: 1 } });
    await c.api('DELETE', `/campaigns/${campaign.id}`);
    await later(c, 3 * DAY);
    expect(await statusesOf(c, media)).toEqual([404, 404, 404, 404]);
    for (const table of ['scenes', 'show_events', 'moments', 'media_uses', 'run_sheet_stamps'])
      expect(c.live.store.database.all(`SELECT * FROM ${table}`)).toEqual([]);

    await restore(c, backup);
    await later(c, 5 * DAY);
    expect(await episodeOf(c)).toEqual(before);
    expect(await statusesOf(c, media)).toEqual([200, 200, 200, 200]);
  });

  it('comes back from the backups’ folder alone', async () => {
    terminal();
    const { c, media, before } = await played();
    await backUp(c);
    const dataDir = folderUntilTestEnds();
    cpSync(backupFolder(c.dataDir), backupFolder(dataDir), { recursive: true });
    const other = await emptyTable({ dataDir, restore: true });
    expect([await episodeOf(other), await statusesOf(other, media)]).toEqual([before, [200, 200, 200, 200]]);
  });

  it('comes back from an export, which then exports the same', async () => {
    const { c, media, before } = await played();
    const { bytes } = await fetched(c, '/export');
    const other = await emptyTable();
    await other.api('POST', '/import', bytes);
    await later(other, 2 * DAY);
    expect([await episodeOf(other), await statusesOf(other, media)]).toEqual([before, [200, 200, 200, 200]]);
    expect(await contentsOf((await fetched(other, '/export')).bytes)).toEqual(await contentsOf(bytes));
  });

  it('is exported, imported and backed up without a file that was lost', async () => {
    const { c, media, before } = await played();
    for (const name of [`${media.letter}.webp`, `${media.knock}.wav`]) rmSync(join(c.dataDir, 'media', name));
    const other = await emptyTable();
    expect(await other.api('POST', '/import', (await fetched(c, '/export')).bytes)).not.toHaveProperty('missingMedia');
    await restore(other, await backUp(other));
    expect([await episodeOf(other), await statusesOf(other, media)]).toEqual([before, [200, 404, 200, 404]]);
  });

  it('opens from its JSON alone, and plays on', async () => {
    const { c, before } = await played();
    const json = (await unzip((await fetched(c, '/export')).bytes))['campaign.json'];
    const other = await emptyTable();
    expect((await other.api('POST', '/import', json)).missingMedia).toBe(4);
    await other.api('POST', '/import', await other.api('GET', '/export'));
    expect(await episodeOf(other)).toEqual(before);
    for (const text of ['undo', 'redo', 'roll 2d6']) await other.command(text);
  });
});

it('keeps both pictures of an amended handout, and frees that of a step that is changed', async () => {
  const { c } = await seatedTable();
  const { map, letter, undone } = await episodeMedia(c);
  await prepareSheet(c, { map });
  const { seq } = await c.command(`handout "A letter" picture=${undone}`);
  await c.command(`amend ${seq} picture=${letter}`);
  await c.api('PUT', '/run-sheet/scenes/hall', { steps: [handoutStep('map', { title: 'A map' })] });
  await later(c, 2 * DAY);
  expect(await statusesOf(c, [map, letter, undone])).toEqual([404, 200, 200]);
  const other = await emptyTable();
  await other.api('POST', '/import', (await fetched(c, '/export')).bytes);
  expect(await statusesOf(other, [letter, undone])).toEqual([200, 200]);
});

it('backs up an evening of preparing with no entry played, and nothing more until the next change', async () => {
  const c = await emptyTable();
  await prepareSheet(c);
  let hours = 0;
  const newBackups = async (work) => {
    const before = (await backupsOf(c)).length;
    await work();
    hours += 2;
    await later(c, hours * HOUR);
    return (await backupsOf(c)).length - before;
  };
  await newBackups(() => {});
  const backup = await backUp(c);
  expect(await newBackups(() => c.api('PUT', '/run-sheet/scenes/hall', { notes: 'The door is open.' }))).toBe(1);
  expect(await newBackups(() => c.restart())).toBe(0);
  expect(await newBackups(() => c.api('PUT', '/run-sheet/scenes/cellar', { before: 'hall' }))).toBe(1);
  expect(await newBackups(() => c.api('DELETE', '/run-sheet/scenes/cellar'))).toBe(1);
  expect(await newBackups(() => c.live.campaign.showEvents.add({ at: 1, kind: 'hidden', on: false }))).toBe(1);
  expect((await backupsOf(c)).slice(1, 3).map(({ campaigns }) => campaigns[0].scenes)).toEqual([1, 2]);
  await restore(c, backup);
  expect(await newBackups(() => c.restart())).toBe(0);
});

it('lists a backup of format 2 as it is, and still frees the copies that no backup uses', async () => {
  const dataDir = folderUntilTestEnds();
  const c = await emptyTable({ dataDir });
  const old = fileURLToPath(new URL('../../fixtures/format-2/doomcast.db', import.meta.url));
  mkdirSync(backupFolder(dataDir), { recursive: true });
  copyFileSync(old, backupFile(dataDir, stamp(0)));
  await c.live.store.backups.settled();
  const map = await upload(c, await picture());
  await prepareSheet(c, { map });
  const only = await backUp(c);
  expect(foldersWith(c, map)).toContain('backups');
  rmSync(backupFile(dataDir, only));
  await c.api('DELETE', '/run-sheet/scenes/hall');
  await later(c, 2 * DAY);
  expect(foldersWith(c, map)).toEqual([]);
  expect((await backupsOf(c)).at(-1).campaigns.map(({ name }) => name)).toContain('arkham');
  expect(readFileSync(backupFile(dataDir, stamp(0))).equals(readFileSync(old))).toBe(true);
});
