import { describe, expect, it } from 'vitest';
import { emptyTable } from '../../support/table.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

const CALL = 'roll vs 3 call as=Stevin dice=1,2,6';

/** A table whose commands all run in one tick, so that each finds the dice of the last still in the air. */
async function watched() {
  const c = await emptyTable();
  const told = [];
  for (const name of ['reveal', 'skip']) c.live.on(name, (reveal) => told.push({ name, ...reveal }));
  const run = (text) => c.live.run({ caller: { role: 'gm' } }, { text }).seq;
  run('add Stevin rating=3');
  await expect.poll(() => told.length).toBe(1);
  told.length = 0;
  const overlay = await c.listen({});
  const cueOf = async (seq) => (await overlay.next('entry', ({ entry }) => entry.seq === seq)).cue;
  await overlay.next('view');
  /** What the outlets have heard, once they have heard of this entry. */
  async function through(seq) {
    await expect.poll(() => told.at(-1)?.entry.seq).toBe(seq);
    return told.map(({ name, entry }) => `${name} ${entry.seq}`);
  }
  return { c, told, run, overlay, cueOf, through };
}

describe('a pause', () => {
  it('skips what is in the air at once, and what is sent during it, and nothing comes after resuming', async () => {
    const { c, told, run, cueOf, through } = await watched();
    for (const text of [CALL, 'roll 2d6']) run(text);
    c.live.changeShow({ paused: true });
    expect([told.length, c.live.scheduler.wait()]).toEqual([2, 0]);
    const during = run('act');
    c.live.commands.rehearse();
    c.live.changeShow({ paused: false });
    const after = run('doom Stevin +1');

    expect(await through(after)).toEqual(['skip 2', 'skip 3', 'skip 4', 'reveal 5']);
    expect(await cueOf(during)).toEqual({ start: 0, reveal: 0, end: 0, slots: [] });
    expect((await cueOf(after)).start).toBe(0);
  });

  it('holds after a restart', async () => {
    const c = await emptyTable();
    await c.api('POST', '/pause');
    await c.restart();
    const heard = [];
    for (const name of ['reveal', 'skip']) c.live.on(name, () => heard.push(name));
    await c.command('roll 2d6');
    await expect.poll(() => heard).toEqual(['skip']);
  });
});

describe('Hide overlay', () => {
  it('skips all that it catches, even if it ends first, while the dice still roll on the pages', async () => {
    const { c, run, cueOf, through } = await watched();
    run('roll 2d6');
    c.live.changeShow({ hidden: true });
    const during = run('roll 2d6');
    c.live.changeShow({ hidden: false });
    expect(await through(run('roll 2d6'))).toEqual(['skip 2', 'skip 3', 'reveal 4']);
    expect((await cueOf(during)).slots).toHaveLength(1);
  });
});

describe('an undo', () => {
  it('skips the entry that is still in the air, and frees the stage at once', async () => {
    const { c, run, cueOf, through } = await watched();
    const gone = [];
    c.live.on('entry-gone', (seq) => gone.push(seq));
    const [call, undo] = [run(CALL), run('undo')];
    expect(gone).toEqual([call]);
    const next = run('roll 2d6');
    expect([(await cueOf(undo)).reveal, (await cueOf(next)).start]).toEqual([0, 0]);
    expect(await through(next)).toEqual(['skip 2', 'reveal 3', 'reveal 4']);
  });

  it('leaves the rolls around it alone, and none of them tells of what was taken back', async () => {
    const { told, run, through } = await watched();
    for (const text of ['roll 2d6', CALL, 'roll 2d6']) run(text);
    expect(await through(run('undo'))).toEqual(['reveal 2', 'skip 3', 'reveal 4', 'reveal 5']);
    expect(told.map(({ after }) => after.characters[0].values.doom)).toEqual([0, 0, 0, 0]);
  });

  it('keeps the line that explains a first Doom for one that is shown', async () => {
    const { run, cueOf } = await watched();
    const [first, , second, third] = [CALL, 'undo', CALL, 'doom Stevin +1'].map(run);
    const explained = async (seq) => (await cueOf(seq)).slots.flatMap(({ explains }) => explains ?? []);
    const line = await explained(first);
    expect([line.length > 0, await explained(second), await explained(third)]).toEqual([true, line, []]);
  });
});

it('an entry that is taken down is skipped, and still counts', async () => {
  const { c, told, run, overlay, through } = await watched();
  const seq = run(CALL);
  c.live.takeDown([seq]);
  expect(await through(seq)).toEqual(['skip 2']);
  expect(told[0].after.characters[0].values.doom).toBe(1);
  expect(await overlay.next('entry-gone')).toEqual({ type: 'entry-gone', seq });
});
