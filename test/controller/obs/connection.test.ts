import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  ACT,
  aStandIn,
  aTable,
  connected,
  pressTest,
  reaches,
  react,
  showGhost,
  statusOf,
} from '../../support/obs/scene.ts';
import { useFastClock } from '../clock.ts';

useFastClock();

/** Longer than two tries would take. */
const A_WHILE = 3500;

test('nothing is dialled until someone asks, not even with a password at hand', async () => {
  const table = await aTable({ obs: { password: 'hunter2' } });
  expect(await statusOf(table)).toMatchObject({ state: 'off', url: null, problem: null });
  expect((await table.request('POST', '/obs/sources')).body.error.message).toMatch(/not connected/);
});

test('a saved connection is dialled at the next start, until the GM disconnects', async () => {
  const obs = await aStandIn({ password: 'hunter2' });
  const table = await aTable();
  const answer = await table.api('PUT', '/obs/connection', { url: obs.url, password: ' hunter2\n' });
  expect(answer).toMatchObject({ state: 'connected', version: '30.2.3', hasPassword: true, problem: null });
  await table.restart();
  await reaches(table, 'connected');

  await table.api('DELETE', '/obs/connection');
  await table.restart();
  expect(await statusOf(table)).toMatchObject({ state: 'off', url: obs.url });
  expect(obs.door.knocks).toBe(2);
  expect((await table.api('PUT', '/obs/connection', { url: obs.url, password: '' })).state).toBe('connected');
});

test('the flag holds for one run', async () => {
  const obs = await aStandIn();
  const table = await aTable({ obs: { url: obs.url } });
  await reaches(table, 'connected');
  await table.restart({ obs: {} });
  expect(await statusOf(table)).toMatchObject({ state: 'off', url: null });
});

test('a mistyped address leaves the connection as it was', async () => {
  const { table, obs } = await connected();
  expect((await table.request('PUT', '/obs/connection', { url: 'ftp://x' })).status).toBe(400);
  expect(await statusOf(table)).toMatchObject({ state: 'connected', url: obs.url });
});

test('once kicked, it stays away until the GM connects again', async () => {
  const { table, obs } = await connected();
  obs.kick();
  await reaches(table, 'failed');
  await sleep(A_WHILE);
  expect(obs.door.knocks).toBe(1);
  expect((await statusOf(table)).problem).toMatch(/kicked.*Press Connect/);
  expect((await table.api('PUT', '/obs/connection', { url: obs.url })).state).toBe('connected');
});

test('it waits out an OBS that is not ready, when connecting and when reacting', async () => {
  const obs = await aStandIn();
  obs.ready = false;
  const table = await aTable({ obs: { url: obs.url } });
  await expect.poll(() => obs.asked('GetVersion').length).toBeGreaterThan(1);
  obs.ready = true;
  await reaches(table, 'connected');

  const id = await react(table, ACT, { kind: 'scene', scene: 'Cellar' });
  obs.ready = false;
  const pressed = pressTest(table, id);
  await expect.poll(() => obs.asked('GetSceneCollectionList').length).toBeGreaterThan(1);
  obs.ready = true;
  expect((await pressed).status).toBe(200);
  expect(obs.state.live).toBe('Cellar');
});

test('a request whose socket closes is answered all the same', async () => {
  const { table, obs } = await connected();
  obs.swallows = 'GetSourceFilter';
  const pressed = pressTest(
    table,
    await react(table, ACT, { kind: 'filter', source: 'Camera', filter: 'Static', seconds: 1 }),
  );
  await expect.poll(() => obs.asked('GetSourceFilter')).toHaveLength(1);
  obs.door.shut();
  expect((await pressed).body.error.message).toMatch(/went away/);
});

test('only the GM may use the routes', async () => {
  const { table, obs } = await connected();
  await table.command('add Stevin');
  const { key } = await table.seat('Stevin');
  const id = await react(table, ACT, showGhost(1));
  for (const [method, path] of [
    ['GET', '/obs'],
    ['GET', '/obs/link'],
    ['GET', '/obs/choices'],
    ['POST', '/obs/loader'],
    ['POST', '/obs/sources'],
    ['POST', `/obs/reactions/${id}/test`],
    ['DELETE', '/obs/connection'],
  ]) {
    expect((await table.request(method, path, undefined, null)).status, path).toBe(401);
    expect((await table.request(method, path, undefined, key)).status, path).toBe(403);
  }
  expect(obs.asked('SetSceneItemEnabled')).toEqual([]);
});
