import { describe, expect, test, vi } from 'vitest';
import { fetched, picture, upload, wav } from '../../support/media.ts';
import { aTable, connected } from '../../support/obs/scene.ts';
import { moveStep, prepare, pressNext, sheetOf, stepsOf } from '../../support/run-sheet.ts';

const at = (name) => moveStep('location', { name });
const letter = (title) => moveStep('handout', { title });

async function running(scenes, options = {}) {
  const c = await aTable({ pace: 0, ...options });
  await c.command('party');
  await prepare(c, scenes);
  return c;
}

const place = async (c) => {
  const { scene, next } = (await sheetOf(c)).status;
  return [scene, next];
};
const refusal = async (c, path, body?) => (await c.request('POST', `/run-sheet/${path}`, body)).body.error;

const THREE = { a: [at('Hall'), letter('One')], b: [], c: [at('Attic'), letter('Two')] };

describe('Next', () => {
  test('plays each step in turn, stops at a scene with none, and says when it is at the end', async () => {
    const c = await running(THREE);
    const pressed = [];
    for (let count = 0; count < 5; count++) pressed.push(await pressNext(c));
    expect(pressed.map(({ scene, step }) => `${scene} ${step}`)).toEqual(['a a1', 'a a2', 'b null', 'c c1', 'c c2']);
    expect(await c.table()).toMatchObject({ location: 'Attic', handout: { title: 'Two' } });
    expect((await refusal(c, 'next')).code).toBe('nothing-next');

    await c.api('POST', '/run-sheet/start-over');
    expect(await place(c)).toEqual(['a', 'a1']);
    await c.command('undo');
    await c.command('redo');
    expect((await stepsOf(c)).filter(({ played }) => played)).toEqual([]);
  });

  test('keeps its place when a step is played out of order, unless that moves the party', async () => {
    const c = await running(THREE);
    await c.api('POST', '/run-sheet/steps/c2/play');
    expect(await place(c)).toEqual(['a', 'a1']);
    await c.api('POST', '/run-sheet/steps/c1/play');
    expect(await place(c)).toEqual(['c', null]);
    await c.api('POST', '/run-sheet/scenes/a/go');
    await c.api('POST', '/run-sheet/skip');
    expect(await place(c)).toEqual(['a', 'a2']);
    await c.api('POST', '/run-sheet/steps/a1/unskip');
    expect(await place(c)).toEqual(['a', 'a1']);
  });

  test('passes over a scene whose steps are all done', async () => {
    const c = await running({ a: [], b: [letter('One')], c: [at('Attic')] });
    await c.api('POST', '/run-sheet/steps/b1/skip');
    await c.api('POST', '/run-sheet/scenes/a/go');
    expect((await pressNext(c)).step).toBe('c1');
  });

  test('plays an undone step again, and the GM’s page hears of it with the entry', async () => {
    const c = await running({ a: [at('Hall')], b: [at('Attic'), letter('Two')] });
    await pressNext(c);
    await pressNext(c);
    const gm = await c.listen({ key: c.gmKey });
    await gm.next('view');
    const after = async (command) => {
      await c.command(command);
      const { scene, next } = (await gm.next('entry')).desk.runSheet;
      return [scene, next];
    };
    expect(await after('undo')).toEqual(['b', 'b1']);
    expect(await after('undo')).toEqual(['a', 'a1']);
    expect(await after('redo')).toEqual(['a', 'b1']);
    expect(await after('redo')).toEqual(['b', 'b2']);
  });

  test('plays a step again that was taken back alone', async () => {
    const c = await running({ a: [letter('One'), at('Hall'), at('Attic')] });
    const { seq } = await pressNext(c);
    await pressNext(c);
    await c.command(`undo ${seq}`);
    expect(await place(c)).toEqual(['a', 'a1']);
    await c.command('undo');
    expect(await place(c)).toEqual(['a', 'a3']);
  });

  test('keeps its place through a restart, an export and the deletion of its scene', async () => {
    const c = await running(THREE);
    await pressNext(c);
    await c.api('POST', '/run-sheet/skip');
    await pressNext(c);
    const { scenes } = await sheetOf(c);
    await c.restart();
    expect(await sheetOf(c)).toMatchObject({ scenes, status: { scene: 'b', next: 'c1' } });
    await c.api('POST', '/import', await c.api('GET', '/export'));
    expect(await sheetOf(c)).toMatchObject({ scenes, status: { scene: 'b', next: 'c1' } });
    await c.api('DELETE', '/run-sheet/scenes/b');
    expect(await place(c)).toEqual(['c', 'c1']);
  });

  test('acts once for a double press, a stale page, or an id that comes again after a restart', async () => {
    const c = await running(THREE, { pace: 1000 });
    await pressNext(c);
    expect((await refusal(c, 'next')).code).toBe('pressed-twice');
    expect((await refusal(c, 'next', { id: 'x', expect: 'a1' })).code).toBe('next-changed');
    const { step, seq } = await pressNext(c, { id: 'x' });
    await c.restart();
    expect(await pressNext(c, { id: 'x' })).toMatchObject({ step, seq });
    expect((await refusal(c, 'skip', { id: 'x' })).code).toBe('id-reused');
    expect(await place(c)).toEqual(['a', null]);
  });

  test('changes nothing when a step is refused, or in a pause', async () => {
    const c = await running({ a: [moveStep('reveal', { who: ['Lodger'] }), at('Hall')] });
    const before = [await sheetOf(c), await c.log()];
    expect((await refusal(c, 'next')).message).toContain('Lodger');
    await c.api('POST', '/pause');
    expect((await refusal(c, 'steps/a2/play')).code).toBe('paused');
    expect([await sheetOf(c), await c.log()]).toEqual(before);
    expect((await c.api('POST', '/run-sheet/skip')).status.next).toBe('a2');
  });

  test('waits behind a held roll, as any entry does', async () => {
    const c = await running({ a: [at('Hall')] });
    const overlay = await c.listen({ overlay: { dice: true, visible: true } });
    await overlay.next('view');
    await c.api('POST', '/stage/hold');
    await c.command('roll 1d6');
    const { seq } = await pressNext(c);
    expect((await overlay.next('entry', ({ entry }) => entry.seq === seq)).cue.held).toBe(true);
  });
});

describe('a step', () => {
  test.each([
    ['house', { name: 'Crawler', count: 2 }],
    ['liminal', { name: 'Crawler', count: 2, hp: 3 }],
    ['arkham', { name: 'Crawler', count: 2 }],
    ['descent', { name: 'Crawler', count: 2, torso: 9 }],
  ])('of %s brings foes on stream with their art, in one entry', async (game, args) => {
    const c = await aTable({ pace: 0, game });
    await c.command('party');
    const art = await upload(c, await picture());
    await prepare(c, { a: [moveStep('foe', args, { art, reveal: true })] });
    const overlay = await c.listen({ overlay: { dice: true, visible: true } });
    await overlay.next('view');
    expect((await fetched(c, `/media/${art}`, null)).status).toBe(404);
    await pressNext(c);
    const { entry, view } = await overlay.next('entry');
    expect(entry.beats.map(({ moment }) => moment)).toContain('foe-appears');
    expect(view.foes.map(({ id, onStream }) => [onStream, view.cast[id]?.portrait])).toEqual([
      [true, art],
      [true, art],
    ]);
    await c.command('undo');
    expect((await c.table()).foes).toEqual([]);
  });

  test('keeps names in place of ids, and follows someone who is renamed', async () => {
    const c = await running({});
    const [{ id, name }] = (await c.table()).characters;
    await prepare(c, {
      a: [moveStep('ask', { who: [id], label: id }), moveStep('handout', { title: 'Key', to: [id] })],
    });
    expect((await stepsOf(c)).map(({ move }) => move.args)).toEqual([
      { who: [name], label: id },
      { title: 'Key', to: [name] },
    ]);
    await c.command(`set ${name} name=Wren`);
    await pressNext(c);
    expect((await c.table()).prompts).toMatchObject([{ name: 'Wren' }]);
  });

  test('asks first if it would make a secret public', async () => {
    const hidden = moveStep('foe', { name: 'Lodger', hidden: true });
    const c = await running({ a: [hidden, moveStep('ask', { who: ['all'], defend: true, foe: 'Lodger' })] });
    await pressNext(c, { askFirst: true });
    expect(await refusal(c, 'next', { askFirst: true })).toMatchObject({
      code: 'would-disclose',
      message: expect.stringMatching(/Lodger/),
    });
    expect((await pressNext(c)).step).toBe('a2');
  });

  test('does not make a secret clock in the open when the step that made it was skipped', async () => {
    const c = await running({
      a: [moveStep('clock', { name: 'Betrayal', secret: true }), moveStep('clock', { name: 'betrayal', change: 1 })],
    });
    await c.api('POST', '/run-sheet/skip');
    expect((await refusal(c, 'next')).code).toBe('unknown-clock');
    expect((await c.table(null)).clocks).toEqual([]);
  });

  test('sends a sound to the overlay, which can fetch it only then', async () => {
    const c = await running({});
    const sound = await upload(c, wav());
    await prepare(c, { a: [{ kind: 'sound', sound, name: 'Bell' }] });
    expect((await refusal(c, 'next')).message).toMatch(/No overlay is open/);
    const { key } = await c.seat('Tacha');
    const [overlay, phone] = [await c.listen({ overlay: { dice: true, visible: true } }), await c.listen({ key })];
    await Promise.all([overlay.next('view'), phone.next('view')]);
    await c.api('PATCH', '/show', { hidden: true });
    expect((await refusal(c, 'next')).code).toBe('not-heard');
    await c.api('PATCH', '/show', { hidden: false });
    expect((await fetched(c, `/media/${sound}`, null)).status).toBe(404);

    await pressNext(c);
    expect((await overlay.next('play-sound')).sound).toBe(sound);
    expect((await fetched(c, `/media/${sound}`, null)).status).toBe(200);
    expect((await fetched(c, `/media/${sound}`, key)).status).toBe(404);
    await c.command('roll 1d6');
    await phone.next('entry');
    expect(phone.all('play-sound')).toEqual([]);
    expect(await stepsOf(c)).toMatchObject([{ played: true }]);
  });

  test('changes the scene in OBS, or says why not and can be skipped', async () => {
    const scenes = { a: ['Celar', 'Cellar'].map((scene) => ({ kind: 'obs-scene', scene })) };
    expect((await refusal(await running(scenes), 'next')).code).toBe('obs-offline');
    const { table: c, obs } = await connected();
    await prepare(c, scenes);
    expect((await refusal(c, 'next')).message).toBe('OBS has no scene called “Celar”. Did you mean Cellar?');
    await c.api('POST', '/run-sheet/skip');
    await Promise.all([1, 2].map(() => c.request('POST', '/run-sheet/next', { id: 'same' })));
    expect([obs.state.live, obs.asked('SetCurrentProgramScene').length]).toEqual(['Cellar', 1]);
    expect(await stepsOf(c)).toMatchObject([{ skipped: true }, { played: true }]);
  });
});

describe('the sample episode', () => {
  test('is in the first campaign alone, and plays to its end', async () => {
    const c = await aTable({ pace: 0 });
    await c.command('party');
    const steps = await stepsOf(c);
    for (const { id } of steps) expect((await pressNext(c)).step).toBe(id);
    expect(await c.table()).toMatchObject({ location: 'The Causeway, at dawn', foes: [], clocks: [], handout: null });

    await c.api('POST', '/campaigns', { name: 'Ours', game: 'house' });
    expect((await sheetOf(c)).scenes).toEqual([]);
    expect(await c.api('POST', '/run-sheet/sample')).toMatchObject({ scenes: 4, steps: steps.length });
    expect((await refusal(c, 'sample')).code).toBe('sheet-not-empty');
    await c.api('POST', '/campaigns', { name: 'Theirs', game: 'arkham' });
    expect((await refusal(c, 'sample')).code).toBe('no-sample');
  });

  test('is played by the demo between its rolls, and then again', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    try {
      const { live } = await aTable({ demo: true, pace: 0, seed: 1 });
      const log = () => live.campaign.log.range(1, live.campaign.seq);
      const places = () => log().flatMap(({ told }) => told.flatMap(({ beat }) => beat.location ?? []));
      for (let turn = 0; turn < 40 && places().length < 5; turn++) await vi.advanceTimersByTimeAsync(4000);
      expect(places().slice(3, 5)).toEqual(['The Causeway, at dawn', 'The Causeway, at dusk']);
      expect(log().filter(({ draws }) => draws?.length).length).toBeGreaterThan(10);
    } finally {
      vi.useRealTimers();
    }
  });
});
