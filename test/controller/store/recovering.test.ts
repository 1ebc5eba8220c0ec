import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backupFile, databaseFile, listBackups } from '../../../controller/store/backups/files.ts';
import {
  backUp,
  backupsOf,
  campaignsOf,
  DAY,
  edit,
  folderUntilTestEnds,
  placeFormat1,
  restore,
  terminal,
} from '../../support/backups.ts';
import { emptyTable, refusal, seatedTable } from '../../support/table.ts';

const PAGE = 4096;

function lose(c) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(databaseFile(c.dataDir) + suffix, { force: true });
}

describe('a database that is', () => {
  it.each([
    ['missing', lose],
    ['damaged', (c) => writeFileSync(databaseFile(c.dataDir), 'x'.repeat(8192))],
  ])('%s leads to the newest sound backup', async (fault, spoil) => {
    const printed = terminal();
    const { c } = await seatedTable();
    await backUp(c);
    await c.command('add Odile');
    const [spoilt, emptied] = [backupFile(c.dataDir, await backUp(c)), backupFile(c.dataDir, await backUp(c))];
    await c.halt();
    writeFileSync(spoilt, readFileSync(spoilt).fill(0xff, PAGE * 5, PAGE * 8));
    writeFileSync(emptied, '');
    spoil(c);
    const before = listBackups(c.dataDir);

    await expect(c.restart()).rejects.toThrow(new RegExp(`is ${fault}.*--restore.*holds ".*" \\(2 entries\\)`));
    expect([existsSync(databaseFile(c.dataDir)), listBackups(c.dataDir)]).toEqual([fault === 'damaged', before]);
    await c.restart({ restore: true });
    expect((await c.table()).characters).toMatchObject([{ name: 'Stevin' }, { name: 'Tacha' }]);
    expect(printed()).toMatch(/Passed over 2 newer backups.*\nRestored the backup of/);
    const setAside = readdirSync(c.dataDir).filter((name) => /^set-aside.*db$/.test(name));
    expect(setAside.map((name) => readFileSync(join(c.dataDir, name), 'utf8'))).toEqual(
      fault === 'damaged' ? ['x'.repeat(8192)] : [],
    );
  });

  it('missing, with no sound backup, is not made anew', async () => {
    const c = await emptyTable();
    const [{ id }] = await backupsOf(c);
    await c.halt();
    lose(c);
    writeFileSync(backupFile(c.dataDir, id), 'x'.repeat(8192));
    await expect(c.restart()).rejects.toThrow(/missing.*no sound backup.*--data/);
    await expect(c.restart({ restore: true })).rejects.toThrow(/no backup.*nothing was changed/);
    expect(existsSync(databaseFile(c.dataDir))).toBe(false);
  });
});

describe('--restore, after a start with the clock a year ahead', () => {
  it('takes the backup that was made last', async () => {
    terminal();
    const { c } = await seatedTable();
    await backupsOf(c);
    await c.command('add Wren');
    await c.live.store.backups.makeIfDue(Date.now() + 365 * DAY);
    await c.command('add Odile');
    await c.live.store.backups.makeIfDue(Date.now());
    await c.restart({ restore: true });
    expect((await c.table()).seq).toBe(4);
  });

  it('passes over a backup of format 1 that is dated in the future', async () => {
    terminal();
    const dataDir = folderUntilTestEnds();
    edit(placeFormat1(dataDir, Date.now() + 365 * DAY), "UPDATE campaigns SET name = 'Stale'");
    placeFormat1(dataDir, Date.now() - DAY);
    const c = await emptyTable({ dataDir, restore: true });
    expect((await c.table()).campaign.name).toBe('descent');
  });
});

describe('a campaign that cannot be read', () => {
  const faults = [
    ['an unknown game', "UPDATE campaigns SET game = 'chess' WHERE id = 2", /"Second" is of a game.*chess/],
    ['a state of another shape', `UPDATE states SET state = '{"characters":7}' WHERE campaign = 2`, /"Second" holds/],
    ['a state that is not JSON', `UPDATE states SET state = '{"cha' WHERE campaign = 2`, /"Second" holds/],
  ];

  it.each(faults)('for %s stops no other, and is kept, backed up and restored', async (_, sql, words) => {
    terminal();
    const { c } = await seatedTable();
    const { campaign } = await c.api('POST', '/campaigns', { name: 'Second', game: 'house' });
    await c.halt();
    edit(databaseFile(c.dataDir), sql);
    await c.restart();
    expect((await c.table()).seq).toBe(2);
    await restore(c, await backUp(c));
    expect(await campaignsOf(c)).toMatchObject([{ live: true }, { id: campaign.id, party: null }]);
    const answer = await c.request('PATCH', `/campaigns/${campaign.id}`, { live: true });
    expect(answer).toMatchObject(refusal(409, 'unreadable-state'));
    expect(answer.body.error.message).toMatch(words);
    await c.api('DELETE', `/campaigns/${campaign.id}`);
  });

  it('gives way to a new one if it is the only one, and the GM is told', async () => {
    terminal();
    const c = await emptyTable();
    await c.halt();
    edit(databaseFile(c.dataDir), "UPDATE campaigns SET game = 'chess'");
    await c.restart();
    expect(await campaignsOf(c)).toMatchObject([{ game: 'chess' }, { game: 'house', live: true }]);
    expect(c.live.gmStatus.problem).toMatch(/chess.*left untouched/);
  });
});

it("plays by Doomcast's own content and settings in place of stored ones that cannot be read, and loses none", async () => {
  terminal();
  const { c } = await seatedTable();
  const own = c.live.campaign.table.rules;
  const stored = { settings: { playersEnterDice: 'yes', playersEditNumbers: true }, content: { acts: 7 } };
  await c.halt();
  edit(databaseFile(c.dataDir), `UPDATE campaigns SET rules = '${JSON.stringify(stored)}'`);
  await c.restart();
  expect(c.live.campaign.table.rules).toEqual({ ...own, settings: { ...own.settings, playersEditNumbers: true } });
  expect(c.live.gmStatus.problem).toMatch(/real dice.*acts/);
  await c.command('act');
  await c.api('PATCH', '/settings', { playersEnterDice: true });
  expect(c.live.store.campaigns.get(1).rules.content).toEqual(stored.content);
  await c.api('DELETE', '/content/acts');
  expect(c.live.gmStatus.problem).toBe(null);
});
