import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { PASSWORD, realObs, whyNoRealObs } from '../support/obs/real.ts';
import { ACT, aTable, pressTest, reaches, react, statusOf } from '../support/obs/scene.ts';

const absent = whyNoRealObs();
const sceneName = 'Scene';
const ghost = (seconds) => ({ kind: 'show', scene: sceneName, source: 'Ghost', seconds });

describe('a real OBS', () => {
  let obs;
  let ghostItem;
  const ghostIsOn = async () => (await obs.call('GetSceneItemEnabled', ghostItem)).sceneItemEnabled;

  async function connected() {
    const table = await aTable({ obs: { url: obs.url, password: PASSWORD } });
    await reaches(table, 'connected');
    return table;
  }

  /** What OBS itself reports from now on. */
  function events(name) {
    const heard = [];
    obs.on(name, (event) => heard.push(event));
    return heard;
  }

  beforeAll(async () => {
    if (absent) return console.warn(`The tests against a real OBS were skipped (${absent}).`);
    obs = await realObs();
    await obs.start();
    const colour = { sceneName, inputKind: 'color_source_v3' };
    await obs.call('CreateInput', { ...colour, inputName: 'Camera' });
    const { sceneItemId } = await obs.call('CreateInput', { ...colour, inputName: 'Ghost', sceneItemEnabled: false });
    ghostItem = { sceneName, sceneItemId };
    const filter = { sourceName: 'Camera', filterName: 'Static' };
    await obs.call('CreateSourceFilter', { ...filter, filterKind: 'color_filter_v2' });
    await obs.call('SetSourceFilterEnabled', { ...filter, filterEnabled: false });
    const inputSettings = { local_file: obs.aSound(), restart_on_activate: false };
    await obs.call('CreateInput', { sceneName, inputName: 'Scream', inputKind: 'ffmpeg_source', inputSettings });
    await obs.call('CreateScene', { sceneName: 'Cellar' });
  });
  beforeEach(({ skip }) => skip(Boolean(absent), absent));
  afterAll(() => obs?.close());

  test('a missing or wrong password says where to find the right one, which then connects', async () => {
    const table = await aTable();
    const connect = (password) => table.api('PUT', '/obs/connection', { url: obs.url, password });
    expect((await connect()).problem).toMatch(/asks for a password.*Show Connect Info/);
    expect((await connect('wrong')).problem).toMatch(/refused the password.*Show Connect Info/);
    const { obsVersion } = await obs.call('GetVersion');
    expect(await connect(PASSWORD)).toMatchObject({ state: 'connected', version: obsVersion });
  });

  test('a build without the browser source says which to install', async ({ skip }) => {
    skip((await obs.call('GetInputKindList')).inputKinds.includes('browser_source'), 'this build has one');
    const table = await connected();
    expect((await statusOf(table)).problem).toMatch(/no browser source.*official build/);
    expect((await table.request('POST', '/obs/sources')).body.error.code).toBe('no-browser-source');
  });

  test('a marker is timed to its recording, which was under way already, and leaves out its pause', async () => {
    const states = events('RecordStateChanged');
    const record = async (request, state) => {
      await obs.call(request);
      await expect.poll(() => states.at(-1)?.outputState).toBe(`OBS_WEBSOCKET_OUTPUT_${state}`);
    };
    const recorded = async () => (await obs.call('GetRecordStatus')).outputDuration / 1000;
    await record('StartRecord', 'STARTED');
    await expect.poll(recorded).toBeGreaterThan(3);
    const table = await connected();
    await table.command('session start');
    const read = () => table.api('GET', '/recaps/latest/markers');
    await expect.poll(async () => (await read()).recordings).toHaveLength(1);
    const first = await table.command('marker');
    await record('PauseRecord', 'PAUSED');
    await sleep(2000);
    await record('ResumeRecord', 'RESUMED');
    const second = await table.command('marker');
    await record('StopRecord', 'STOPPED');
    const [one, other] = (await read()).markers.map(({ seconds }) => seconds);
    expect(one).toBeGreaterThan(3);
    expect(other - one).toBeLessThan((second.at - first.at) / 1000 - 1);
  });

  test('the choices are its own scenes, sources, filters and media', async () => {
    const choices = await (await connected()).api('GET', '/obs/choices');
    expect(choices.scenes.toSorted()).toEqual(['Cellar', 'Scene']);
    expect(choices.items.map(({ source }) => source)).toEqual(['Ghost', 'Scream', 'Camera']);
    expect(choices).toMatchObject({ filters: [{ source: 'Camera', filter: 'Static', on: false }], media: ['Scream'] });
  });

  test('when the house acts, a source and a filter go on and off, a scream plays, and a scene comes and goes', async () => {
    const table = await connected();
    const shown = events('SceneItemEnableStateChanged');
    const filtered = events('SourceFilterEnableStateChanged');
    const played = events('MediaInputActionTriggered');
    const scenes = events('CurrentProgramSceneChanged');
    await react(table, ACT, ghost(0.5));
    await react(table, ACT, { kind: 'filter', source: 'Camera', filter: 'Static', seconds: 0.5 });
    await react(table, ACT, { kind: 'media', source: 'Scream' });
    await react(table, ACT, { kind: 'scene', scene: 'Cellar', seconds: 3 });
    await table.command('act');
    await expect.poll(() => shown.map((event) => event.sceneItemEnabled)).toEqual([true, false]);
    await expect.poll(() => filtered.map((event) => event.filterEnabled)).toEqual([true, false]);
    await expect.poll(() => scenes.map((event) => event.sceneName)).toEqual(['Cellar', 'Scene']);
    expect(played).toEqual([{ inputName: 'Scream', mediaAction: 'OBS_WEBSOCKET_MEDIA_INPUT_ACTION_RESTART' }]);
  });

  test('a pause switches off what is on, and stops the scream', async () => {
    const table = await connected();
    const played = events('MediaInputActionTriggered');
    await react(table, ACT, ghost(600));
    await react(table, ACT, { kind: 'media', source: 'Scream' });
    await table.command('act');
    await expect.poll(ghostIsOn).toBe(true);
    await table.api('POST', '/pause');
    await expect.poll(ghostIsOn).toBe(false);
    await expect
      .poll(() => played.map(({ mediaAction }) => mediaAction.split('_').at(-1)))
      .toEqual(['RESTART', 'STOP']);
  });

  test('in Studio Mode a source of the live scene is refused, and one in a nested scene goes on air', async () => {
    const table = await connected();
    const isActive = async (sourceName) => (await obs.call('GetSourceActive', { sourceName })).videoActive;
    await obs.call('CreateScene', { sceneName: 'Scares' });
    const face = { inputName: 'Face', inputKind: 'color_source_v3', sceneItemEnabled: false };
    await obs.call('CreateInput', { sceneName: 'Scares', ...face });
    await obs.call('CreateSceneItem', { sceneName, sourceName: 'Scares' });
    const direct = await react(table, ACT, ghost(600));
    const nested = await react(table, ACT, { kind: 'show', scene: 'Scares', source: 'Face', seconds: 600 });
    await obs.call('SetStudioModeEnabled', { studioModeEnabled: true });
    try {
      await expect
        .poll(async () => Object.keys((await table.api('GET', '/obs/choices')).faults))
        .toEqual([`${direct}`]);
      expect((await pressTest(table, direct)).body.error.message).toMatch(/Studio Mode/);
      expect((await pressTest(table, nested)).body.onAir).toBe(true);
      expect([await ghostIsOn(), await isActive('Face')]).toEqual([false, true]);
    } finally {
      await table.halt();
      await obs.call('SetStudioModeEnabled', { studioModeEnabled: false });
    }
  });

  test('the replay buffer is saved to a file, once it is running', async () => {
    const table = await connected();
    const id = await react(table, ACT, { kind: 'replay' });
    expect((await pressTest(table, id)).body.error.message).toMatch(/Press Start Replay Buffer/);
    expect((await table.api('GET', '/obs/choices')).faults[id]).toMatch(/Press Start Replay Buffer/);
    await obs.call('StartReplayBuffer');
    await expect
      .poll(async () => (await obs.call('GetOutputStatus', { outputName: 'Replay Buffer' })).outputTotalFrames)
      .toBeGreaterThan(10);
    const { message } = (await pressTest(table, id)).body;
    expect(existsSync(message.replace('The replay is saved as ', ''))).toBe(true);
    await obs.call('StopReplayBuffer');
    await expect.poll(async () => (await obs.call('GetReplayBufferStatus')).outputActive).toBe(false);
  });

  test('a source that is renamed while it is on is still switched off, and its reaction follows', async () => {
    const table = await connected();
    await pressTest(table, await react(table, ACT, ghost(600)));
    await obs.call('SetInputName', { inputName: 'Ghost', newInputName: 'Wraith' });
    await expect.poll(async () => (await statusOf(table)).reactions[0].action.source).toBe('Wraith');
    await table.halt();
    expect(await ghostIsOn()).toBe(false);
    await obs.call('SetInputName', { inputName: 'Wraith', newInputName: 'Ghost' });
  });

  test('cameras are read where OBS draws them, and the layout follows its scene through a rename', async () => {
    const table = await connected();
    const move = (scene, { sceneItemId }, sceneItemTransform) =>
      obs.call('SetSceneItemTransform', { sceneName: scene, sceneItemId, sceneItemTransform });
    async function camera(scene, inputName, transform) {
      const input = { inputName, inputKind: 'color_source_v3', inputSettings: { width: 160, height: 90 } };
      await move(scene, await obs.call('CreateInput', { sceneName: scene, ...input }), transform);
    }
    for (const name of ['Map', 'Guests']) await obs.call('CreateScene', { sceneName: name });
    await camera('Map', 'Flipped cam', { positionX: 80, scaleX: -1, cropLeft: 60, cropRight: 20 });
    const bounds = { boundsType: 'OBS_BOUNDS_SCALE_INNER', boundsWidth: 80, boundsHeight: 90 };
    await camera('Map', 'Bounded cam', { ...bounds, alignment: 0, positionX: 200, positionY: 45 });
    await camera('Guests', 'Nested cam', { positionX: 160, positionY: 90 });
    const nested = await obs.call('CreateSceneItem', { sceneName: 'Map', sourceName: 'Guests' });
    await move('Map', nested, { positionY: 90, scaleX: 0.5, scaleY: 0.5 });
    await table.api('PUT', '/layouts/map');

    await obs.call('SetCurrentProgramScene', { sceneName: 'Map' });
    await expect.poll(() => table.live.show.liveLayout).toBe('map');
    const { sources } = await table.api('GET', '/obs/cameras');
    const inPixels = ({ source, x, y, width }) => [source, ...[x * 320, y * 180, width * 320].map(Math.round)];
    expect(sources.map(inPixels)).toEqual([
      ['Flipped cam', 0, 0, 80],
      ['Bounded cam', 160, 23, 80],
      ['Nested cam', 80, 135, 80],
    ]);
    expect((await table.api('GET', '/obs/snapshot')).svg.match(/data:image\/png;base64,iVBOR/g)).toHaveLength(3);

    await obs.call('SetSceneName', { sceneName: 'Map', newSceneName: 'Battle' });
    await expect.poll(async () => (await statusOf(table)).scenes).toContainEqual({ name: 'Battle', layout: 'map' });
    await obs.call('SetCurrentProgramScene', { sceneName });
    await expect.poll(() => table.live.show.liveLayout).toBeNull();
  });

  test('what is on when the connection breaks and the controller restarts is switched off afterwards', async () => {
    const table = await connected();
    const id = await react(table, ACT, ghost(5));
    obs.once('SceneItemEnableStateChanged', () => obs.door.shut());
    await pressTest(table, id);
    await reaches(table, 'failed');
    await table.restart();
    expect(await ghostIsOn()).toBe(true);
    obs.door.open = true;
    await expect.poll(ghostIsOn).toBe(false);
  });

  test('a frozen OBS holds up no roll, is given up on, and is found again', async () => {
    const table = await connected();
    await react(table, ACT, ghost(0.5));
    obs.signal('SIGSTOP');
    try {
      await table.command('act');
      expect((await table.command('roll 2d6')).rolls).toHaveLength(1);
      await reaches(table, 'failed');
    } finally {
      obs.signal('SIGCONT');
    }
    await reaches(table, 'connected');
    await expect.poll(ghostIsOn).toBe(false);
  });

  test('it says to enable a server that is off, and connects by itself after OBS has quit or crashed', async () => {
    const table = await connected();
    await pressTest(table, await react(table, ACT, ghost(600)));
    await obs.quit();
    await obs.start({ serverEnabled: false });
    expect(await statusOf(table)).toMatchObject({
      state: 'failed',
      problem: expect.stringMatching(/Enable WebSocket server/),
    });
    await obs.quit('SIGKILL');
    await obs.start();
    await reaches(table, 'connected');
    await obs.quit('SIGKILL');
    await reaches(table, 'failed');
    await obs.start();
    await reaches(table, 'connected');
    expect(await ghostIsOn()).toBe(true);
    await table.api('DELETE', '/obs/connection');
    expect(await ghostIsOn()).toBe(false);
  });
});
