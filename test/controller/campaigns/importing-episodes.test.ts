import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mustBeImportable } from '../../../controller/campaigns/files/entries.ts';
import { RUN_SHEET_LIMITS } from '../../../wire/run-sheet.ts';
import { backUp, campaignsOf, restore } from '../../support/backups.ts';
import { startController } from '../../support/controller.ts';
import { handoutStep, playEpisode } from '../../support/stored-episode.ts';
import { emptyTable } from '../../support/table.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const amending = (file) => file.entries.find(({ amendment }) => amendment);
const given = (file) => file.entries.flatMap(({ told }) => told).find(({ beat }) => beat.handout).beat.handout;
const scenesOf = (count, steps) =>
  times(count, (scene) => ({
    id: `scene-${scene}`,
    title: `場面 ${scene}`,
    notes: '',
    steps: times(steps, (step) => handoutStep(`step-${scene}-${step}`, { title: '手紙' })),
  }));

describe('an export of an episode', () => {
  let c, exported;
  beforeAll(async () => {
    c = await startController();
    for (const text of ['add Stevin', 'session start', 'roll 100d6']) await c.command(text);
    await playEpisode(c, 'Stevin');
    exported = await c.api('GET', '/export');
  });
  afterAll(() => c.stop());

  it.each([
    ['an amendment of itself', (f) => (amending(f).amendment.seq = amending(f).seq), /^Entry 10 .*of an earlier entry/],
    ['a correction from later', (f) => (amending(f).amendment.corrections[0].seq = 99), /only entries 8 to 9/],
    ['a correction from before', (f) => (amending(f).amendment.corrections[0].seq = 1), /only entries 8 to 9/],
    [
      'one correction twice',
      (f) => amending(f).amendment.corrections.push(amending(f).amendment.corrections[0]),
      /one entry twice/,
    ],
    ['a misspelt secret in a correction', (f) => (amending(f).amendment.corrections[0].told[0].onyl = []), /onyl/],
    ['an amendment that is an undo', (f) => (amending(f).undoes = 1), /cannot be an undo/],
    ['a path as a picture', (f) => (given(f).picture = '../export'), /^Entry 5 .*picture/],
    ['a scene without a title', (f) => delete f.scenes[1].title, /^Run sheet, scene 2, title: This is missing/],
    ['a step of no kind', (f) => (f.scenes[0].steps[1].kind = 'dance'), /^Run sheet, scene 1, step 2, kind/],
    ['long notes', (f) => (f.scenes[0].notes = '霧'.repeat(20_001)), /scene 1, notes: .*20,000/],
    ['one scene twice', (f) => f.scenes.push({ ...f.scenes[0], steps: [] }), /Two scenes/],
    ['one step twice', (f) => f.scenes[1].steps.push(f.scenes[0].steps[0]), /Two steps/],
    ['201 scenes', (f) => (f.scenes = scenesOf(201, 0)), /at most 200 scenes/],
    ['2,002 steps', (f) => (f.scenes = scenesOf(11, 182)), /at most 2,000 steps/],
    ['scenes that are no list', (f) => (f.scenes = { hall: f.scenes[0] }), /^Run sheet: /],
    ['a pause at no time', (f) => (f.showEvents[1].at = 'noon'), /^Show event 2, at: /],
    [
      'a release after the log',
      (f) => f.showEvents.push({ at: 1, kind: 'release', from: 3, to: 99 }),
      /^Show event 3: .*ends at entry 10/,
    ],
    ['a backward release', (f) => f.showEvents.push({ at: 1, kind: 'release', from: 3, to: 2 }), /before it begins/],
    ['a start after the log', (f) => (f.show.runSheet.since = 99), /^Show, run sheet, since: .*ends at entry 10/],
    ['a chapter without a title', (f) => (f.show.videos[0].edited.chapters[0].title = ' '), /chapter 1, title/],
  ])('is refused, and changes nothing, with %s', async (_, spoil, message) => {
    const file = structuredClone(exported);
    spoil(file);
    const { status, body } = await c.request('POST', '/import', file);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
    expect([(await campaignsOf(c)).length, await c.api('GET', '/export')]).toEqual([1, exported]);
  });

  it('comes back, also from a backup, with a full run sheet and more show events than are read at once', async () => {
    const scenes = scenesOf(RUN_SHEET_LIMITS.scenes, RUN_SHEET_LIMITS.steps / RUN_SHEET_LIMITS.scenes);
    scenes[7].notes = '𠮷'.repeat(RUN_SHEET_LIMITS.notes);
    // Several fall in each millisecond, and their order must hold.
    const showEvents = times(2500, (count) => ({ at: Math.floor(count / 7), kind: 'break', until: 9000 - count }));
    const file = { ...exported, scenes, showEvents };
    const other = await emptyTable();
    await other.api('POST', '/import', file);
    await restore(other, await backUp(other));
    expect(await other.api('GET', '/export')).toEqual(file);
  }, 60_000);

  it('takes an amendment of 200 large entries, and none that the table would refuse to make', async () => {
    const { told, draws } = exported.entries[2];
    const amendedWith = (copies) => {
      const rolls = times(200, (at) => ({ ...exported.entries[2], seq: exported.entries.length + 1 + at }));
      const corrections = rolls.map(({ seq }) => ({ seq, draws, told: times(copies, () => told[0]) }));
      const amendment = { seq: rolls[0].seq, undone: false, corrections };
      return [...exported.entries, ...rolls, { ...amending(exported), seq: rolls.at(-1).seq + 1, amendment }];
    };
    const other = await emptyTable();
    const [large, tooLarge] = [amendedWith(3), amendedWith(9)];
    mustBeImportable(large.at(-1));
    expect(await other.api('POST', '/import', { ...exported, entries: large })).toMatchObject({ seq: 211 });
    expect(() => mustBeImportable(tooLarge.at(-1))).toThrow('Too much has happened');
    const { body } = await other.request('POST', '/import', { ...exported, entries: tooLarge });
    expect(body.error.message).toMatch(/^Entry 211 of the log: .*8 MiB/);
  }, 90_000);
});
