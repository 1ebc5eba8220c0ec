import { describe, expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';

const TEMPTING = 'roll as=Stevin vs 3 dice=4,1,3';

async function setTable(pace = 0) {
  const table = await startController({ pace, seed: 1 });
  onTestFinished(() => table.stop());
  await table.command('party');
  await expect.poll(() => table.live.stage.revealedSeq).toBe(1);
  const revealed = [];
  const follow = () => table.live.on('reveal', ({ entry }) => revealed.push(entry.seq));
  follow();
  const press = (what) => table.request('POST', `/stage/${what}`);
  return { table, revealed, follow, press };
}

const stevin = (view) => view.characters.find(({ name }) => name === 'Stevin');

describe('a hold', () => {
  test('lets notes pass, keeps the next roll and all after it from every outlet, and releases them in order', async () => {
    const { table, revealed, press } = await setTable();
    const screen = await table.listen();
    await screen.next('view');
    expect((await press('hold')).body.hold).toBe('next');
    await table.command('add Odile');
    expect((await screen.next('entry')).cue.held).toBeUndefined();
    await table.command(TEMPTING);
    await table.command('doom Tacha +1');
    expect([(await screen.next('entry')).cue.held, (await screen.next('entry')).cue.held]).toEqual([true, true]);
    await expect.poll(() => revealed).toEqual([2]);
    expect([table.live.stage.revealedSeq, (await table.table()).show.hold]).toEqual([2, 'held']);

    await press('release');
    expect((await screen.next('release')).cues.map(({ seq, cue }) => [seq, cue.held])).toEqual([
      [3, undefined],
      [4, undefined],
    ]);
    await expect.poll(() => revealed).toEqual([2, 3, 4]);
    await table.command('roll d6');
    expect((await screen.next('entry')).cue.held).toBeUndefined();
  });

  test('is not given away by a reload, a changed setting, a pause or a restart', async () => {
    const { table, revealed, follow, press } = await setTable();
    const { key } = await table.seat('Stevin');
    await press('hold');
    await table.command(TEMPTING);
    await table.api('POST', '/pause');
    await table.api('DELETE', '/pause');
    await table.restart();
    follow();

    const phone = await table.listen({ key });
    const { view, recent, show } = await phone.next('view');
    expect([view.seq, view.prompts, stevin(view).waiting, recent.length, show.hold]).toEqual([
      1,
      [],
      undefined,
      1,
      'held',
    ]);
    expect(await phone.next('entry')).toMatchObject({ entry: { seq: 2 }, view: { seq: 2 }, cue: { held: true } });
    await table.api('PATCH', '/settings', { playersEnterDice: true });
    expect((await phone.next('refresh')).view.prompts).toEqual([]);
    expect(revealed).toEqual([]);

    await press('release');
    expect((await phone.next('refresh')).view.prompts).toHaveLength(1);
    await expect.poll(() => revealed).toEqual([2]);
  });

  test("answers the roller's seat alike however the roll went, and lets the others roll", async () => {
    const { table, press } = await setTable();
    const [roller, other] = [await table.seat('Stevin'), await table.seat('Tacha')];
    await press('hold');
    await table.command(TEMPTING);
    const codeOf = async (path, text, { key }) => (await table.request('POST', path, { text }, key)).body.error?.code;
    for (const path of ['/commands', '/preview'])
      for (const text of ['accept', 'damage']) expect(await codeOf(path, text, roller)).toBe('held');
    expect([await codeOf('/commands', 'doom', other), await codeOf('/commands', 'accept', other)]).toEqual([
      'held',
      'held',
    ]);
    expect(await codeOf('/commands', 'roll vs 3', other)).toBeUndefined();
    expect(await codeOf('/commands', 'roll vs 3', other)).toBe('held');
    await table.command('undo');
    expect(await codeOf('/commands', 'roll vs 3', other)).toBeUndefined();
  });

  test('waits for the next roll again when the held one is undone, which is never revealed', async () => {
    const { table, revealed, press } = await setTable();
    await press('hold');
    await table.command(TEMPTING);
    await table.command('undo');
    await expect.poll(() => revealed).toEqual([3]);
    expect((await table.table()).show.hold).toBe('next');
    expect((await press('release')).body.hold).toBe(null);
  });

  test('ends when another campaign goes live', async () => {
    const { table, press } = await setTable();
    await press('hold');
    await table.command(TEMPTING);
    await table.api('POST', '/campaigns', { name: 'Innsmouth', game: 'arkham' });
    const { view, show } = await (await table.listen()).next('view');
    expect([view.game, view.characters, show.hold]).toEqual(['arkham', [], null]);
  });
});

test('skip ends the beat on the stage, and brings the next one forward', async () => {
  const { table, revealed, press } = await setTable(100);
  const screen = await table.listen();
  await screen.next('view');
  await table.command('roll d6');
  await table.command('roll d8');
  const [first, second] = [await screen.next('entry'), await screen.next('entry')];
  await press('skip');
  const { by } = await screen.next('skip');
  expect(by).toBeGreaterThan(0);
  expect(by).toBeLessThanOrEqual(first.cue.end + 1);
  await expect.poll(() => revealed).toContain(2);
  expect(table.live.scheduler.wait()).toBeLessThanOrEqual(second.cue.reveal - by + 1);
});

describe('replay', () => {
  test('shows the last moment again as a replay, and sets nothing off', async () => {
    const { table, revealed, press } = await setTable();
    const screen = await table.listen();
    await screen.next('view');
    await table.command('roll d6 "listens"');
    await table.command('add Odile');
    await expect.poll(() => revealed).toEqual([2, 3]);
    await press('replay');
    expect((await screen.next('replay')).entry).toMatchObject({
      seq: 2,
      beats: [{ label: expect.stringMatching(/^Replay: listens/) }],
    });
    expect([revealed, (await table.table()).seq]).toEqual([[2, 3], 3]);
  });

  test.each([
    ['undone', (table) => table.command('undo')],
    ['taken back alone once amended', (table) => table.command('amend 2 vs=1').then(() => table.command('undo 2'))],
    ['paused for', (table) => table.api('POST', '/pause').then(() => table.api('DELETE', '/pause'))],
  ])('never brings back what was %s', async (_, stop) => {
    const { table, revealed, press } = await setTable();
    await table.command(TEMPTING);
    await expect.poll(() => revealed).toEqual([2]);
    await stop(table);
    expect((await press('replay')).body.error.code).toBe('nothing-to-replay');
  });

  test('never brings back a roll as it was before an earlier entry was amended', async () => {
    const { table, revealed, press } = await setTable();
    for (const line of ['add Odile', 'roll d6 as=Odile']) await table.command(line);
    await expect.poll(() => revealed).toEqual([2, 3]);
    await table.command('amend 2 Odette');
    expect((await press('replay')).body.error.code).toBe('nothing-to-replay');
  });

  test('shows no secret', async () => {
    const { table, revealed, press } = await setTable();
    const screen = await table.listen();
    await screen.next('view');
    await table.command('roll d6 "listens"');
    await table.command('roll d6 secret "the ambush"');
    await expect.poll(() => revealed).toEqual([2, 3]);
    await press('replay');
    expect(JSON.stringify(await screen.next('replay'))).not.toContain('ambush');
  });
});
