import { expect, test } from 'vitest';
import { CLOSE } from '../../../wire/messages.ts';
import { refusal, seatedTable } from '../../support/table.ts';

const step = (id, name, args) => ({ id, kind: 'move', move: { name, args } });

async function crewedTable() {
  const { c, stevin } = await seatedTable({ pace: 0 });
  const steps = [
    step('hall', 'location', { name: 'The Hall' }),
    step('lodger', 'foe', { name: 'Xyzzy', rating: 4, hidden: true }),
    step('letter', 'handout', { title: 'Xyzzy', text: 'Xyzzy', to: ['Stevin'] }),
    step('unmask', 'reveal', { who: ['Xyzzy'] }),
    step('candle', 'clock', { name: 'Candle', of: 4 }),
  ];
  await c.api('PUT', '/run-sheet/scenes/one', { title: 'Xyzzy', notes: 'Xyzzy', steps });
  await c.api('POST', '/run-sheet/scenes/one/go');
  const { key } = await c.api('POST', '/crew-key');
  return { c, stevin, key, send: (method, path, body) => c.request(method, path, body, key) };
}

test('the crew plays the public steps, and learns nothing of the others', async () => {
  const { c, stevin, key, send } = await crewedTable();
  const screen = await c.listen({ key });
  await screen.next('view');
  const answers = [await send('GET', '/crew/run-sheet'), await send('POST', '/crew/next')];
  expect(answers[0].body).toMatchObject({ next: 'hall', scenes: [{ steps: [{ id: 'hall' }, { id: 'candle' }] }] });
  expect((await c.log()).at(-1)).toMatchObject({ summary: expect.stringMatching(/The Hall/), by: 'the crew' });
  for (const path of ['next', 'steps/lodger/play', 'steps/letter/play', 'steps/unmask/play', 'steps/none/play']) {
    answers.push(await send('POST', `/crew/${path}`));
    expect(answers.at(-1)).toMatchObject(refusal(403, 'not-yours'));
  }
  for (const id of ['lodger', 'letter']) await c.api('POST', `/run-sheet/steps/${id}/play`);
  await c.command('whisper Xyzzy', stevin);
  await c.command('marker Xyzzy');
  expect((await send('POST', '/crew/steps/candle/play')).status).toBe(200);
  await screen.next('entry', ({ view }) => view.clocks.length > 0);
  for (const path of ['/crew/run-sheet', '/table?forms', '/log', '/journal']) answers.push(await send('GET', path));
  expect(JSON.stringify([answers, screen.messages])).not.toMatch(/xyzzy/i);
});

test.each([
  ['set Xyzzy name=Lodger', false],
  ['amend 3 Lodger', false],
  ['remove Xyzzy', false],
  ['reveal Xyzzy', true],
])('after %j, it is %s that the crew sees a step that names the hidden foe', async (text, isSeen) => {
  const { c, send } = await crewedTable();
  await c.api('POST', '/run-sheet/steps/lodger/play');
  await c.command(text);
  expect(JSON.stringify(await send('GET', '/crew/run-sheet')).includes('Xyzzy')).toBe(isSeen);
});

test('the crew runs the show and leaves markers, and can do nothing else', async () => {
  const { c, stevin, send } = await crewedTable();
  await c.api('PUT', '/layouts/Map', {});
  await send('PATCH', '/crew/show', { liveLayout: 'map', volume: 0.2, breakMinutes: 5 });
  expect(c.live.show).toMatchObject({ liveLayout: 'Map', volume: 0.2, breakUntil: expect.any(Number) });
  await send('POST', '/crew/marker', { note: 'Cough' });
  expect((await c.log()).at(-1).summary).toMatch(/Cough/);
  expect((await send('PATCH', '/crew/show', { paused: false })).status).toBe(400);
  const others = [
    'POST /commands',
    'DELETE /pause',
    'PATCH /show',
    'GET /run-sheet',
    'POST /run-sheet/next',
    'GET /export',
    'GET /links',
    'GET /crew-key',
    'POST /media',
    'PATCH /cast/gm',
    'GET /recaps/latest/markers.csv',
  ];
  for (const route of others) expect((await send(...route.split(' '))).status, route).toBe(403);
  for (const other of [stevin, c.live.keys.overlay])
    expect((await c.request('POST', '/crew/marker', {}, other)).status).toBe(403);
});

test('the link outlasts a restart, is in no export, and closes its pages when it is revoked', async () => {
  const { c, key, send } = await crewedTable();
  await c.restart();
  expect(JSON.stringify(await c.api('GET', '/export'))).not.toContain(key);
  const screen = await c.listen({ key });
  await screen.next('view');
  await c.api('DELETE', '/crew-key');
  expect((await screen.closed).code).toBe(CLOSE.badKey);
  expect((await send('GET', '/crew/run-sheet')).status).toBe(401);
});
