import { expect, test } from 'vitest';
import { aStandIn } from '../../support/obs/scene.ts';
import { anEvening, stopTheClock } from './evening.ts';

stopTheClock();

async function withObs() {
  const obs = await aStandIn();
  const evening = await anEvening();
  const { table } = evening;
  /** OBS answers in order, so by its answer all that it has said before has been heard. */
  const heard = () => table.api('GET', '/obs/choices');
  const press = (request) => () => {
    obs.requests[request]();
    return heard();
  };
  const connect = async () => {
    await table.api('PUT', '/obs/connection', { url: obs.url });
    await heard();
  };
  const [start, pause, resume, split, stop] = [
    'StartRecord',
    'PauseRecord',
    'ResumeRecord',
    'SplitRecordFile',
    'StopRecord',
  ].map(press);
  const holds =
    (seconds, recording = 'mkv') =>
    () =>
      Object.assign(obs.state, { recording, recorded: seconds * 1000 });
  const disconnect = () => table.api('DELETE', '/obs/connection');
  return { ...evening, connect, disconnect, holds, start, pause, resume, split, stop };
}

test('markers and chapters count from a recording that began before the game session, less its pauses', async () => {
  const { play, markers, read, fit, connect, start, pause, resume, stop } = await withObs();
  await play(connect, start, 5, stop, 60, start, 100, 'session start', 20, 'location Attic', 10);
  await play(pause, 5, { breakMinutes: 1 }, 100, 'marker cut that', resume, 30, 'location Cellar', 60, stop);
  expect(await markers()).toEqual(['120 Attic', '130 cut that', '160 Cellar']);
  expect((await read()).chapters).toBe('0:00 Session 1\n2:00 Attic\n2:40 Cellar');
  await fit({ recording: 'none', offset: -1.5 });
  expect(await markers()).toEqual(['18.5 Attic', '33.5 Break 60', '133.5 cut that', '163.5 Cellar']);
});

test('several files lie end to end, or one is picked', async () => {
  const { table, play, markers, read, fit, connect, start, split, stop } = await withObs();
  await play(connect, 'session start', 'marker early', 10, start, 20, 'marker a', 20, split, 5, 'marker b', 5, stop);
  await play(300, start, 7, 'marker c', 3, 'session end', stop, 60, start, 5);
  expect((await read()).recordings.map(({ seconds }) => seconds)).toEqual([40, 10, 10]);
  expect(await markers()).toEqual(['-10 early', '20 a', '45 b', '57 c']);
  await fit({ recording: 2 });
  expect(await markers()).toEqual(['-50 early', '-20 a', '5 b']);
  expect(await table.api('GET', '/recaps/latest/markers.csv?recording=3')).toMatch(/Name\r\n0:00:07,7,.*,c\r\n$/);
  expect((await table.request('GET', '/recaps/latest/markers.csv?recording=4')).body.error.code).toBe('no-recording');
});

test('a recording that is found under way counts from its own start, though it is paused', async () => {
  const { play, markers, connect, holds, resume } = await withObs();
  await play('session start', 50, holds(500, 'paused'), connect, 100, resume, 5, 'marker a');
  expect(await markers()).toEqual(['505 a']);
});

test.each([
  ['ran on', 199, ['10 a', '150 b', '205 c'], 1],
  ['was paused meanwhile', 160, ['10 a', '110 b', '165 c'], 1],
  ['was started anew', 30, ['10 a', '100 b', '135 c'], 2],
])('while OBS was away, its recording %s', async (_, seconds, expected, files) => {
  const { play, markers, read, connect, disconnect, holds, start } = await withObs();
  await play(connect, 'session start', start, 10, 'marker a', 90, disconnect, 50, 'marker b', 50);
  expect(await markers()).toEqual(['10 a', '150 b']);
  await play(holds(seconds), connect, 5, 'marker c');
  expect(await markers()).toEqual(expected);
  expect((await read()).recordings).toHaveLength(files);
});

test('a recording outlasts a restart, and one whose end was missed is not next week’s', async () => {
  const { table, play, markers, connect, disconnect, holds, start } = await withObs();
  await play(connect, start, 30, 'session start', 10, holds(40), () => table.restart());
  await play(connect, 10, 'marker a', 'session end', disconnect);
  await play(7 * 86_400, 'session start', 10, 'marker b');
  expect([await markers(1), await markers()]).toEqual([['50 a'], ['10 b']]);
});
