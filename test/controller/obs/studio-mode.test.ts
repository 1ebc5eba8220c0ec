import { expect, test } from 'vitest';
import { ACT, connected, pressTest, react, showGhost } from '../../support/obs/scene.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

async function inStudioMode(prepare = () => {}) {
  const { table, obs, ghost } = await connected();
  prepare(obs);
  obs.requests.SetStudioModeEnabled({ studioModeEnabled: true });
  const onAir = (sourceName) => obs.requests.GetSourceActive({ sourceName }).videoActive;
  const faults = async () => (await table.api('GET', '/obs/choices')).faults;
  return { table, obs, ghost, onAir, faults };
}

test('Add to OBS says that the overlay is not on air until a transition', async () => {
  const { table, obs, onAir } = await inStudioMode();
  const add = () => table.api('POST', '/obs/sources');
  const waiting = { onAir: false, message: expect.stringMatching(/cannot see it yet.*Studio Mode.*Transition/) };
  expect([await add(), await add(), onAir('Doomcast')]).toMatchObject([waiting, waiting, false]);
  const onlyInPreview = async () => (await table.api('GET', '/obs/choices')).onlyInPreview;
  expect(await onlyInPreview()).toBe(true);
  obs.requests.TriggerStudioModeTransition();
  expect(await onlyInPreview()).toBe(false);
  expect(await add()).toMatchObject({ onAir: true, message: '“Doomcast” is already in “Table”.' });
});

test('a source that would show only in the preview is left off, and the GM is told before and during the show', async () => {
  const { table, obs, faults } = await inStudioMode();
  const gm = await table.listen({ key: table.gmKey });
  const id = await react(table, ACT, showGhost(600));
  const why = expect.stringMatching(/Studio Mode.*in a group.*Duplicate Scene/);
  expect(await faults()).toEqual({ [id]: why });
  expect(await pressTest(table, id)).toMatchObject({ status: 409, body: { error: { message: why } } });
  await table.command('act');
  expect((await gm.next('notice')).text).toEqual(why);
  expect(obs.asked('SetSceneItemEnabled')).toEqual([]);
});

test('a source in a group goes on air, and so does a filter on a source', async () => {
  const { table, obs, onAir, faults } = await inStudioMode(({ state, requests }) => {
    state.groups.Scares = [state.scenes.Table.pop()];
    requests.CreateSceneItem({ sceneName: 'Table', sourceName: 'Scares' });
  });
  const show = await react(table, ACT, { ...showGhost(600), scene: 'Scares' });
  const filter = await react(table, ACT, { kind: 'filter', source: 'Camera', filter: 'Static', seconds: 600 });
  expect(await faults()).toEqual({});
  expect([(await pressTest(table, show)).body.onAir, onAir('Ghost')]).toEqual([true, true]);
  expect([(await pressTest(table, filter)).status, obs.state.inputs.Camera.filters.Static]).toEqual([200, true]);
});

test('with Duplicate Scene off, all works as it does outside Studio Mode', async () => {
  const { table, onAir, faults } = await inStudioMode(({ state }) => (state.duplicateScene = false));
  const id = await react(table, ACT, showGhost(600));
  expect(await faults()).toEqual({});
  expect([(await pressTest(table, id)).body.onAir, onAir('Ghost')]).toEqual([true, true]);
  expect([(await table.api('POST', '/obs/sources')).onAir, onAir('Doomcast')]).toEqual([true, true]);
});

test('outside it, a test says when the source’s scene is not the live one', async () => {
  const { table, obs } = await connected();
  obs.state.live = 'Cellar';
  expect((await pressTest(table, await react(table, ACT, showGhost(600)))).body).toMatchObject({
    onAir: false,
    message: '“Ghost” is on for 600 s, but “Table” is not on air.',
  });
});
