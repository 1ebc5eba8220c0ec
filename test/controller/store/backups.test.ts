import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backupFile, backupFolder, databaseFile, listBackups } from '../../../controller/store/backups/files.ts';
import { keptAs } from '../../../controller/store/backups/retention.ts';
import {
  backUp,
  backupsOf,
  campaignsOf,
  DAY,
  folderUntilTestEnds,
  HOUR,
  restore,
  terminal,
} from '../../support/backups.ts';
import { doomOf, emptyTable, refusal, seatedTable } from '../../support/table.ts';

async function playAndLookAt(c, at) {
  await c.command('roll 2d6');
  await c.live.store.backups.makeIfDue(at);
}

function playLong(c, entries) {
  c.live.store.database.transaction(() => {
    for (let count = 0; count < entries; count++) c.live.run({ caller: { role: 'gm' } }, { text: 'roll 20d6' });
  });
}

const idsOf = (list) => list.map(({ id }) => id);

describe('backups', () => {
  it('are made once the controller is ready, and at most hourly', async () => {
    const c = await emptyTable();
    const [first] = await backupsOf(c);
    expect(first.bytes).toBeGreaterThan(0);
    await c.command('add Ada');
    await c.restart();
    await c.live.store.backups.makeIfDue(first.at + HOUR - 1);
    expect(await backupsOf(c)).toEqual([first]);
    await c.live.store.backups.makeIfDue(first.at + HOUR);
    expect(await backupsOf(c)).toHaveLength(2);
  });

  it('are not made by idle hours, or by starts with no play', async () => {
    const c = await emptyTable();
    await backupsOf(c);
    await playAndLookAt(c, Date.now() - 30 * DAY);
    const before = await backupsOf(c);
    for (let day = 1; day <= 3; day++) {
      await c.restart();
      await c.live.store.backups.makeIfDue(Date.now() + day * DAY);
    }
    expect(await backupsOf(c)).toEqual(before);
  });

  it('are made of an hour in which only the layout changed, and in place of a damaged one', async () => {
    const c = await emptyTable();
    const [{ at }] = await backupsOf(c);
    await c.api('PATCH', '/show', { volume: 0.1 });
    await c.live.store.backups.makeIfDue(at + HOUR);
    expect(await backupsOf(c)).toHaveLength(2);
    for (const { id } of await backupsOf(c)) writeFileSync(backupFile(c.dataDir, id), '');
    await c.restart();
    expect((await backupsOf(c)).map(({ campaigns }) => campaigns?.length)).toEqual([1, undefined, undefined]);
  });

  it('thin out to twelve hourly, seven daily and eight weekly ones', async () => {
    const c = await emptyTable();
    await backupsOf(c);
    const evening = (day) => new Date(2031, 2, 2 - day, 23).getTime();
    for (let day = 63; day > 0; day -= day > 14 ? 7 : 1) await playAndLookAt(c, evening(day));
    for (let hour = 13; hour >= 0; hour--) await playAndLookAt(c, evening(0) - hour * HOUR);
    expect((await backupsOf(c)).map(({ kind, at }) => [kind, at])).toEqual([
      ...Array.from({ length: 12 }, (_, hour) => ['hourly', evening(0) - hour * HOUR]),
      ...[1, 2, 3, 4, 5, 6].map((day) => ['daily', evening(day)]),
      ...[7, 14, 21, 28, 35, 42, 49].map((day) => ['weekly', evening(day)]),
    ]);
  });

  it('that are made apart all stay for seven days of play, and then the last ten of each kind', () => {
    const made = (reason, count, from) =>
      Array.from({ length: count }, (_, place) => ({ reason, number: from + place, at: (from + place) * DAY }));
    const keptAfter = (days) => {
      const all = [...made('manual', 1, 1), ...made('before-restore', 30, 2), ...made('automatic', days, 32)];
      return [...keptAs(all.reverse()).keys()].flatMap(({ reason, number }) => (reason === 'automatic' ? [] : number));
    };
    expect(keptAfter(7)).toHaveLength(31);
    expect(keptAfter(8)).toEqual([31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 1]);
  });

  it('keep their order, and are still made, after a start with the clock a year ahead', async () => {
    const c = await emptyTable();
    await backupsOf(c);
    await playAndLookAt(c, Date.now() + 365 * DAY);
    await playAndLookAt(c, Date.now());
    expect((await backupsOf(c)).map(({ campaigns }) => campaigns[0].entries)).toEqual([2, 1, 0]);
  });

  it('show what each holds', async () => {
    const { c } = await seatedTable();
    const { at } = await c.command('foe Lodger hidden');
    const { campaign } = await c.api('POST', '/campaigns', { name: 'Innsmouth', game: 'arkham' });
    const id = await backUp(c);
    expect((await backupsOf(c))[0]).toMatchObject({
      id,
      kind: 'manual',
      campaigns: [
        { game: 'house', party: ['Stevin', 'Tacha'], entries: 3, playedAt: at, live: false },
        { ...campaign, party: [], entries: 0, playedAt: null },
      ],
    });
  });

  it('work in a folder of any name', async () => {
    const c = await emptyTable({ dataDir: join(folderUntilTestEnds(), "Zoë's #1 100%25 データ") });
    const [{ id }] = await backupsOf(c);
    await c.command('add Ada');
    await c.restart();
    await restore(c, id);
    expect((await c.table()).seq).toBe(0);
  });

  it('never hold a campaign that is half written, which the next start clears away', async () => {
    const c = await emptyTable();
    await backupsOf(c);
    c.live.store.campaigns.addUnfinished({
      name: 'Half an import',
      game: 'house',
      rules: { settings: {}, content: {} },
    });
    expect(readFileSync(backupFile(c.dataDir, await backUp(c))).includes('Half an import')).toBe(false);
    expect(await campaignsOf(c)).toHaveLength(1);
    await c.restart();
    await backupsOf(c);
    expect(c.live.store.database.all('SELECT id FROM campaigns')).toHaveLength(1);
  });
});

describe('a restore', () => {
  it('reaches every screen, and can be taken back', async () => {
    const { c, stevin } = await seatedTable();
    const earlier = await backUp(c);
    const { campaign } = await c.table();
    await c.command('doom Stevin +3');
    await c.api('PATCH', '/show', { volume: 0.1 });
    const page = await c.listen({ key: stevin });
    await page.next('view');

    await restore(c, earlier);
    expect(await page.next('view')).toMatchObject({ view: { seq: 2, campaign }, show: { volume: 0.1 } });
    expect((await c.command('roll 2d6', stevin)).seq).toBe(3);
    await c.restart();
    expect(await doomOf(c, 'Stevin')).toBe(0);

    const [present] = await backupsOf(c);
    expect(present.kind).toBe('before-restore');
    await restore(c, present.id);
    expect(await doomOf(c, 'Stevin')).toBe(3);
  });

  it('costs no backup, however many are looked through', async () => {
    const c = await emptyTable();
    for (let hour = 14; hour > 1; hour--) await playAndLookAt(c, Date.now() - hour * 2 * HOUR);
    await c.command('add Ada');
    const before = await backupsOf(c);
    for (const { id } of before) {
      await restore(c, id);
      await c.live.store.backups.makeIfDue(Date.now());
    }
    await c.restart();
    const after = await backupsOf(c);
    expect(idsOf(after.filter(({ kind }) => kind !== 'before-restore'))).toEqual(idsOf(before));
    await restore(c, after.findLast(({ kind }) => kind === 'before-restore').id);
    expect((await c.table()).characters).toMatchObject([{ name: 'Ada' }]);
  });

  it('opens the campaign that was live, also when it is taken back', async () => {
    const c = await emptyTable();
    const [{ id: first }] = await backupsOf(c);
    const { campaign } = await c.api('POST', '/campaigns', { name: 'Second', game: 'arkham' });
    await c.api('POST', '/campaigns', { name: 'Third', game: 'liminal' });
    await c.api('PATCH', `/campaigns/${campaign.id}`, { live: true });
    const before = await campaignsOf(c);
    await restore(c, first);
    expect(await campaignsOf(c)).toMatchObject([{ game: 'house', live: true }]);
    await restore(c, (await backupsOf(c))[0].id);
    expect(await campaignsOf(c)).toEqual(before);
    expect((await c.table()).campaign).toEqual({ id: campaign.id, name: 'Second' });
  });

  it('brings back the whole log, undo, and the ids of commands', async () => {
    const c = await emptyTable();
    for (let count = 0; count < 12; count++) await c.command(`add Guest${'abcdefghijkl'[count]}`);
    playLong(c, 170);
    const { body } = await c.attempt('roll 3d6', c.gmKey, 'once');
    const [id, log] = [await backUp(c), await c.log()];
    await c.attempt('roll 4d6', c.gmKey, 'later');
    await restore(c, id);
    expect(await c.log()).toEqual(log);
    expect((await c.attempt('roll 3d6', c.gmKey, 'once')).body).toEqual(body);
    expect((await c.attempt('roll 5d6', c.gmKey, 'later')).body.seq).toBe(184);
    for (let count = 0; count < 12; count++) await c.command('undo');
    expect((await c.table()).characters).toEqual([]);
  });

  it('lets play go on meanwhile, and its backup of the present has every command', async () => {
    const c = await emptyTable();
    playLong(c, 2000);
    const id = await backUp(c);
    let restored = false;
    c.live.on('campaign', () => (restored = true));
    const restoring = restore(c, id);
    let last = 2000;
    while (!restored) last = Math.max(last, (await c.command('roll 2d6')).seq);
    await restoring;
    expect(last).toBeGreaterThan(2005);
    const made = (await backupsOf(c)).filter(({ kind }) => kind === 'before-restore');
    expect(made).toMatchObject([{ campaigns: [{ entries: last, live: true }] }]);
  });

  it('changes nothing when the disk fills half way', async () => {
    const c = await emptyTable();
    playLong(c, 500);
    const id = await backUp(c);
    await c.command('add Ada');
    const { database } = c.live.store;
    const pages = () => database.get('PRAGMA page_count').page_count;
    const before = pages();
    database.get(`PRAGMA max_page_count = ${before + 40}`);
    expect(await c.request('POST', `/backups/${id}/restore`)).toMatchObject(refusal(507, 'disk-full'));
    expect(pages()).toBeLessThan(before + 5);
    expect((await c.command('doom Ada +1')).seq).toBe(502);
  });

  it('is refused for a backup that is damaged, empty or unknown', async () => {
    const { c } = await seatedTable();
    const [{ id }] = await backupsOf(c);
    for (const bytes of ['x'.repeat(8192), '']) {
      writeFileSync(backupFile(c.dataDir, id), bytes);
      expect(await c.request('POST', `/backups/${id}/restore`)).toMatchObject(refusal(409, 'damaged-backup'));
      expect(await backupsOf(c)).toMatchObject([{ id, campaigns: null }]);
    }
    expect(await c.request('POST', '/backups/..%2Fdoomcast/restore')).toMatchObject(refusal(404, 'unknown-backup'));
    expect((await c.table()).seq).toBe(2);
  });

  it('is refused in the demo, whichever campaign is live, as is deleting one', async () => {
    const { c } = await seatedTable();
    const [[{ id }], [real]] = [await backupsOf(c), await campaignsOf(c)];
    await expect(c.restart({ demo: true, restore: true })).rejects.toThrow(/without --demo/);
    await c.restart({ demo: true });
    expect(await c.request('DELETE', `/campaigns/${real.id}`)).toMatchObject(refusal(409, 'demo'));
    expect(await c.request('POST', `/backups/${id}/restore`)).toMatchObject(refusal(409, 'demo'));
    await c.api('PATCH', `/campaigns/${real.id}`, { live: true });
    expect(await c.request('POST', `/backups/${id}/restore`)).toMatchObject(refusal(409, 'demo'));
    expect((await c.table()).seq).toBe(2);
  });
});

describe('a campaign', () => {
  it('is told from its namesake', async () => {
    const { c } = await seatedTable();
    const file = await c.api('GET', '/export');
    for (let count = 0; count < 2; count++) await c.api('POST', '/import', file);
    const { at } = await c.command('add Odile');
    const [, first, second] = await campaignsOf(c);
    expect(first).toMatchObject({ game: 'house', party: ['Stevin', 'Tacha'], entries: 2, live: false });
    expect(second).toMatchObject({ name: first.name, party: ['Stevin', 'Tacha', 'Odile'], playedAt: at, live: true });
    expect(second.addedAt).toBeGreaterThan(first.addedAt);
  });

  it('is deleted after a backup, which brings it back with its links', async () => {
    const { c, stevin } = await seatedTable();
    playLong(c, 500);
    const [{ id }] = await campaignsOf(c);
    expect(await c.request('DELETE', `/campaigns/${id}`)).toMatchObject(refusal(409, 'live-campaign'));
    await c.api('POST', '/campaigns', { name: 'Next', game: 'house' });
    await c.restart();
    const bytes = statSync(databaseFile(c.dataDir)).size;
    await c.api('DELETE', `/campaigns/${id}`);
    expect(await c.request('DELETE', `/campaigns/${id}`)).toMatchObject(refusal(404, 'unknown-campaign'));
    expect((await c.attempt('roll 2d6', stevin)).status).toBe(401);
    await c.restart();
    expect(await campaignsOf(c)).toMatchObject([{ name: 'Next' }]);
    expect(statSync(databaseFile(c.dataDir)).size).toBeLessThan(bytes / 4);

    const [backup] = await backupsOf(c);
    expect(backup.kind).toBe('before-deletion');
    await restore(c, backup.id);
    await c.api('PATCH', `/campaigns/${id}`, { live: true });
    expect((await c.command('roll 2d6', stevin)).seq).toBe(503);
  });

  it('is not deleted when no backup can be made', async () => {
    const c = await emptyTable();
    const [{ id }] = await campaignsOf(c);
    await c.api('POST', '/campaigns', { name: 'Next', game: 'house' });
    await backupsOf(c);
    terminal();
    rmSync(backupFolder(c.dataDir), { recursive: true });
    mkdirSync(join(backupFolder(c.dataDir), 'unfinished'), { recursive: true });
    expect((await c.request('DELETE', `/campaigns/${id}`)).body.ok).toBe(false);
    expect([(await campaignsOf(c)).length, listBackups(c.dataDir)]).toEqual([2, []]);
    rmSync(backupFolder(c.dataDir), { recursive: true });
  });
});
