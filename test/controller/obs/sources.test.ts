import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { removeFolder, tempFolder } from '../../support/controller.ts';
import { aStandIn, aTable, connected, reaches } from '../../support/obs/scene.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

const add = (table, part) => table.api('POST', '/obs/sources', part);
const namesIn = (list) => list.map(({ source }) => source);
const browser = (obs, inputName, url) =>
  obs.requests.CreateInput({ sceneName: 'Table', inputName, inputKind: 'browser_source', inputSettings: { url } });

describe('Add to OBS', () => {
  test('makes a browser source in the live scene, at the size of the canvas, with its sound in the mixer', async () => {
    const { table, obs } = await connected();
    obs.state.live = 'Cellar';
    expect((await add(table)).message).toBe('Added “Doomcast” to “Cellar”.');
    expect(namesIn(obs.state.scenes.Cellar)).toEqual(['Doomcast']);
    expect(obs.state.inputs.Doomcast).toMatchObject({
      kind: 'browser_source',
      settings: { url: await table.overlayUrl(), width: 2560, height: 1440, reroute_audio: true },
    });
  });

  test('makes a source for a part, and one of its own shape for a nameplate', async () => {
    const { table, obs } = await connected();
    await table.command('add "Zoë O’Hara"');
    const dice = obs.state.inputs[(await add(table, { show: 'dice' })).source].settings;
    const plate = obs.state.inputs[(await add(table, { character: "zoe o'hara" })).source].settings;
    expect([new URL(dice.url).search, dice.width]).toEqual(['?show=dice', 2560]);
    expect(new URL(plate.url).searchParams.get('character')).toMatch(/^Zoë O.Hara$/);
    expect(plate).toMatchObject({ width: 640, height: 480 });
    for (const part of [{ character: 'Nobody' }, { show: 'cake' }, { show: 'dice', character: 'Zoë O’Hara' }]) {
      expect((await table.request('POST', '/obs/sources', part)).status).toBe(400);
    }
  });

  test('makes no duplicate: at once, after a restart, renamed and hidden in a group, or in another scene', async () => {
    const { table, obs } = await connected();
    const { scenes, groups, inputs } = obs.state;
    await Promise.all([add(table), add(table)]);
    await table.restart();
    await reaches(table, 'connected');
    expect((await add(table)).message).toMatch(/already/);
    expect(namesIn(scenes.Table)).toEqual(['Camera', 'Ghost', 'Doomcast']);

    inputs.Dice = inputs.Doomcast;
    delete inputs.Doomcast;
    groups.Overlays = [{ ...scenes.Table.pop(), source: 'Dice', enabled: false }];
    obs.requests.CreateSceneItem({ sceneName: 'Table', sourceName: 'Overlays' });
    expect((await add(table)).source).toBe('Dice');
    expect(namesIn(scenes.Table)).toEqual(['Camera', 'Ghost', 'Overlays']);
    expect(groups.Overlays).toMatchObject([{ enabled: true }]);

    obs.state.live = 'Cellar';
    await add(table);
    await add(table);
    expect(namesIn(scenes.Cellar)).toEqual(['Dice']);
    expect(obs.asked('CreateInput')).toHaveLength(1);
  });

  test('never changes a source that it did not make, whatever that is called', async () => {
    const { table, obs } = await connected();
    await add(table);
    obs.state.inputs.Doomcast.settings = { url: 'https://alerts.example/overlay' };
    obs.state.scenes['Doomcast 2'] = [];
    browser(obs, 'By hand', `http://localhost:${table.port}/overlay?show=dice`);
    const theirs = structuredClone(obs.state.inputs);

    expect((await add(table)).source).toBe('Doomcast 3');
    expect((await add(table, { show: 'dice' })).message).toBe('“By hand” is already in “Table”.');
    const { 'Doomcast 3': _ours, ...rest } = obs.state.inputs;
    expect(rest).toEqual(theirs);
  });

  test('knows a loader file, also a copy under another name, and no other local page', async () => {
    const { table, obs } = await connected();
    const local = (inputName, local_file) => {
      const inputSettings = { is_local_file: true, local_file, url: `${table.url}/overlay?show=vote` };
      obs.requests.CreateInput({ sceneName: 'Table', inputName, inputKind: 'browser_source', inputSettings });
    };
    const saved = (name, html) => {
      writeFileSync(join(table.dataDir, name), html);
      return join(table.dataDir, name);
    };
    const loader = (show) => table.api('POST', '/obs/loader', { show });
    local('Dropped', join(table.dataDir, 'obs', 'Doomcast.html'));
    local('Saved', saved('my dice (1).html', (await loader('dice')).html));
    browser(obs, 'Pasted', pathToFileURL((await loader('doom')).path).href);
    local('Credits', saved('Doomcast vote.html', '<p>Thanks for watching</p>'));
    local('Lost', join(table.dataDir, 'gone.html'));
    const theirs = structuredClone(obs.state.inputs);

    expect((await add(table)).message).toBe('“Dropped” is already in “Table”.');
    expect((await add(table, { show: 'dice' })).source).toBe('Saved');
    expect((await add(table, { show: 'doom' })).source).toBe('Pasted');
    expect(obs.state.inputs).toEqual(theirs);
    expect((await table.api('POST', '/obs/refresh')).refreshed).toEqual(['Dropped', 'Saved', 'Pasted']);
    expect((await add(table, { show: 'vote' })).message).toMatch(/^Added/);
  });

  test('says so when the streamer’s own source, or the group around ours, has its eye closed', async () => {
    const { table, obs } = await connected();
    const { scenes, groups } = obs.state;
    browser(obs, 'By hand', `${table.url}/overlay?show=dice`);
    scenes.Table.at(-1).enabled = false;
    await add(table);
    groups.Overlays = [scenes.Table.pop()];
    obs.requests.CreateSceneItem({ sceneName: 'Table', sourceName: 'Overlays', sceneItemEnabled: false });
    for (const part of [{}, { show: 'dice' }]) {
      expect(await add(table, part)).toMatchObject({ onAir: false, message: expect.stringMatching(/open its eye/) });
    }
  });

  test('finds a nameplate’s source again after its character is renamed', async () => {
    const { table, obs } = await connected();
    await table.command('add Ada');
    await add(table, { character: 'Ada' });
    await table.command('set Ada name=Eve');
    expect((await add(table, { character: 'Eve' })).message).toBe('“Doomcast nameplate Ada” is already in “Table”.');
    expect(obs.asked('CreateInput')).toHaveLength(1);
  });

  test('lets go of its own source once the streamer points it at another page', async () => {
    const { table, obs } = await connected();
    await add(table);
    obs.state.inputs.Doomcast.settings.url = 'https://alerts.example/overlay';
    expect((await add(table)).source).toBe('Doomcast 2');
    expect(obs.state.inputs.Doomcast.settings.url).toBe('https://alerts.example/overlay');
  });
});

describe('when OBS started first', () => {
  test('the sources that show the overlay are refreshed, and no others', async () => {
    const { table, obs } = await connected();
    await add(table);
    browser(obs, 'Dragged', `${table.url}/overlay?show=doom`);
    browser(obs, 'Alerts', 'https://alerts.example/overlay');
    await table.restart();
    await expect.poll(() => obs.state.refreshed).toEqual(['Doomcast', 'Dragged']);
  });

  test('an overlay that is on air is not refreshed by a reconnect, only by hand', async () => {
    const { table, obs } = await connected();
    await add(table);
    await (await table.listen({ overlay: { dice: true, visible: true, inObs: true } })).next('view');
    await table.api('PUT', '/obs/connection', { url: obs.url });
    await table.api('POST', '/obs/refresh');
    expect(obs.state.refreshed).toEqual(['Doomcast']);
  });

  test('an overlay in a browser tab does not keep a blank source from being refreshed', async () => {
    const { table, obs } = await connected();
    await add(table);
    await (await table.listen({ overlay: { dice: true, visible: true } })).next('view');
    await table.api('PUT', '/obs/connection', { url: obs.url });
    await expect.poll(() => obs.state.refreshed).toEqual(['Doomcast']);
  });

  test('its sources and loader files follow it to another port', async ({ onTestFinished }) => {
    const dataDir = tempFolder();
    onTestFinished(() => removeFolder(dataDir));
    const obs = await aStandIn();
    const first = await aTable({ dataDir });
    await first.api('PUT', '/obs/connection', { url: obs.url });
    await add(first, { show: 'dice' });
    await first.api('POST', '/obs/loader', { show: 'doom' });
    await first.halt();

    const second = await aTable({ dataDir });
    await expect
      .poll(() => obs.state.inputs['Doomcast dice'].settings.url)
      .toContain(`${second.url}/overlay?show=dice#key=`);
    for (const name of ['Doomcast.html', 'Doomcast doom.html']) {
      expect(readFileSync(join(dataDir, 'obs', name), 'utf8')).toContain(`${second.url}/overlay`);
    }
  });
});

describe('the overlay’s key', () => {
  const loaderOf = (table) => join(table.dataDir, 'obs', 'Doomcast.html');

  test('when it is replaced, our sources and the loader files follow, also in an OBS that was away', async () => {
    const { table, obs } = await connected();
    await add(table);
    const old = await table.overlayUrl();
    browser(obs, 'By hand', old);
    const urlOf = (name) => obs.state.inputs[name].settings.url;

    table.live.replaceKey('overlay');
    const fresh = await table.overlayUrl();
    await expect.poll(() => urlOf('Doomcast')).toBe(fresh);
    expect([fresh === old, urlOf('By hand')]).toEqual([false, old]);
    expect(readFileSync(loaderOf(table), 'utf8')).toContain(fresh);

    obs.door.shut();
    await reaches(table, 'failed');
    table.live.replaceKey('overlay');
    obs.door.open = true;
    await expect.poll(() => urlOf('Doomcast')).toBe(await table.overlayUrl());
  });

  test.skipIf(process.platform === 'win32')('is in loader files that only their owner reads', async () => {
    const table = await aTable();
    const modeOf = (path) => statSync(path).mode & 0o777;
    expect(modeOf((await table.api('POST', '/obs/loader', { show: 'dice' })).path)).toBe(0o600);
    chmodSync(loaderOf(table), 0o644);
    await table.restart();
    expect(modeOf(loaderOf(table))).toBe(0o600);
  });
});

test('the link to drag names its source as OBS reads it, and keeps the key out of the query', async () => {
  const table = await aTable();
  await table.command('add "Old Tom"');
  const { hash } = new URL(await table.overlayUrl());
  expect((await table.api('GET', '/obs/link')).url).toBe(`${table.url}/overlay?layer-name=Doomcast${hash}`);
  expect((await table.api('GET', '/obs/link?character=old+tom')).url).toBe(
    `${table.url}/overlay?character=Old%20Tom&layer-name=Doomcast%20nameplate%20Old%20Tom&layer-width=480&layer-height=360${hash}`,
  );
});
