import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ACT, connected, pressTest, reaches, react, showGhost } from '../../support/obs/scene.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

const fire = async (table, action) => pressTest(table, await react(table, ACT, action));
const switched = (obs) => obs.asked('SetSceneItemEnabled').map(({ sceneItemEnabled }) => sceneItemEnabled);

test('a shorter firing does not cut a longer one short, and disconnecting ends both', async () => {
  const { table, obs, ghost } = await connected();
  await fire(table, showGhost(600));
  await fire(table, showGhost(0.1));
  await sleep(500);
  expect(switched(obs)).toEqual([true, true]);
  await table.api('DELETE', '/obs/connection');
  expect(ghost.enabled).toBe(false);
});

test('stopping the controller switches off what it switched on', async () => {
  const { table, ghost } = await connected();
  await fire(table, showGhost(600));
  expect(ghost.enabled).toBe(true);
  expect((await table.api('GET', '/obs/choices')).faults).toEqual({});
  await table.halt();
  expect(ghost.enabled).toBe(false);
});

test('what the streamer had on is left on', async () => {
  const { table, obs, ghost } = await connected();
  ghost.enabled = true;
  expect((await fire(table, showGhost(0.1))).body.error.message).toMatch(/on already/);
  expect((await table.api('GET', '/obs/choices')).faults).toEqual({ 1: expect.stringMatching(/on already/) });
  await table.halt();
  expect(switched(obs)).toEqual([]);
});

test('what OBS switched on without ever answering is switched off too', async () => {
  const { table, obs, ghost } = await connected();
  obs.swallows = 'SetSceneItemEnabled';
  const pressed = fire(table, showGhost(30));
  await expect.poll(() => ghost.enabled).toBe(true);
  obs.door.shut();
  await pressed;
  obs.swallows = undefined;
  obs.door.open = true;
  await reaches(table, 'connected');
  await table.halt();
  expect(ghost.enabled).toBe(false);
});

test('it is switched off in its own scene collection, not in another with the same names', async () => {
  const { table, obs, ghost } = await connected();
  await fire(table, showGhost(600));
  obs.state.collection = 'Cooking show';
  await table.restart();
  await reaches(table, 'connected');
  expect(switched(obs)).toEqual([true]);
  obs.state.collection = 'Untitled';
  await table.halt();
  expect(ghost.enabled).toBe(false);
});

test('a run of timed scenes goes back to where it began, unless the streamer has moved on', async () => {
  const { table, obs } = await connected();
  obs.state.scenes.Attic = [];
  await fire(table, { kind: 'scene', scene: 'Cellar', seconds: 600 });
  await fire(table, { kind: 'scene', scene: 'Attic', seconds: 0.1 });
  await expect.poll(() => obs.state.live).toBe('Table');

  await fire(table, { kind: 'scene', scene: 'Cellar', seconds: 600 });
  obs.state.live = 'Attic';
  await table.halt();
  expect(obs.state.live).toBe('Attic');
});
