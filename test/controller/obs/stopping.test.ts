import { describe, expect, test } from 'vitest';
import { ACT, connected, pressTest, reaches, react, showGhost } from '../../support/obs/scene.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

const SCARED = { ghost: true, static: true, scream: true, scene: 'Cellar' };
const CALM = { ghost: false, static: false, scream: false, scene: 'Table' };

/** When the house acts, OBS does all that can be stopped. */
async function haunted() {
  const { table, obs, ghost } = await connected();
  obs.requests.CreateInput({ sceneName: 'Table', inputName: 'Scream', inputKind: 'ffmpeg_source' });
  obs.state.recording = 'hybrid';
  await table.command('add Stevin rating=3');
  await react(table, ACT, showGhost(600));
  await react(table, ACT, { kind: 'filter', source: 'Camera', filter: 'Static', seconds: 600 });
  await react(table, ACT, { kind: 'media', source: 'Scream' });
  await react(table, ACT, { kind: 'scene', scene: 'Cellar', seconds: 600 });
  await react(table, { moment: 'session-start' }, { kind: 'chapter' });
  const { inputs, playing, chapters } = obs.state;
  const studio = () => ({
    ghost: ghost.enabled,
    static: inputs.Camera.filters.Static,
    scream: playing.has('Scream'),
    scene: obs.state.live,
  });
  /** Reveals come in order, so once this chapter is marked, all before it have had their chance. */
  async function settled() {
    await table.command('session start');
    await expect.poll(() => chapters.length).toBeGreaterThan(0);
  }
  const changes = () => obs.heard.filter(({ type }) => /^(Set|Trigger)/.test(type));
  return { table, obs, is: (state) => expect.poll(studio).toEqual(state), settled, changes };
}

describe.each(['paused', 'hidden'])('when the show is %s', (stop) => {
  const set = (table, on) => table.api('PATCH', '/show', { [stop]: on });

  test('the reactions that are at work end at once', async () => {
    const { table, is } = await haunted();
    await table.command('act');
    await is(SCARED);
    await set(table, true);
    await is(CALM);
  });

  test('nothing fires, in the air or sent meanwhile, then or afterwards', async () => {
    const { table, settled, changes } = await haunted();
    for (const text of ['roll 2d6', 'act']) table.live.run({ caller: { role: 'gm' } }, { text });
    table.live.changeShow({ [stop]: true });
    await table.command('act');
    await set(table, false);
    await settled();
    expect(changes()).toEqual([]);
  });

  test('what a loading OBS has put off is called off', async () => {
    const { table, obs, settled, is } = await haunted();
    obs.ready = false;
    await table.command('act');
    await expect.poll(() => obs.asked('TriggerMediaInputAction').length).toBeGreaterThan(0);
    await set(table, true);
    obs.heard.length = 0;
    obs.ready = true;
    await set(table, false);
    await settled();
    await table.halt();
    await is(CALM);
    expect(JSON.stringify(obs.heard)).not.toMatch(/RESTART|Enabled":true|"sceneName":"Cellar"/);
  });

  test('what OBS is away for ends when it is back', async () => {
    const { table, obs, is } = await haunted();
    await table.command('act');
    await is(SCARED);
    obs.door.shut();
    await reaches(table, 'failed');
    await set(table, true);
    obs.door.open = true;
    await is(CALM);
  });
});

test('a reaction cannot be fired by hand in a pause', async () => {
  const { table, changes } = await haunted();
  await table.api('POST', '/pause');
  expect([(await pressTest(table, 1)).status, changes()]).toEqual([409, []]);
});

test('a call that is undone while its dice are in the air fires no Doom reaction', async () => {
  const { table, settled, changes } = await haunted();
  await react(table, { moment: 'doom' }, showGhost(600));
  await react(table, { total: 1 }, showGhost(600));
  for (const text of ['roll vs 3 call as=Stevin dice=1,2,6', 'undo'])
    table.live.run({ caller: { role: 'gm' } }, { text });
  await settled();
  expect(changes()).toEqual([]);
});

test('an undo ends what its own entry set off, and nothing else', async () => {
  const { table, is, settled } = await haunted();
  await table.command('act');
  await is(SCARED);
  await settled();
  await table.command('undo');
  await pressTest(table, 5);
  await is(SCARED);
  await table.command('undo');
  await is(CALM);
});
