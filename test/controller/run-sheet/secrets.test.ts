import { expect, test } from 'vitest';
import { HIDE_SECRETS_HEADER } from '../../../wire/messages.ts';
import { picture, upload } from '../../support/media.ts';
import { aTable } from '../../support/obs/scene.ts';
import { moveStep, prepare, pressNext, sheetOf, stepsOf } from '../../support/run-sheet.ts';

const ROUTES = [
  ['GET', ''],
  ['GET', '/file'],
  ['GET', '/forms'],
  ['POST', '/preview', { action: moveStep('location') }],
  ['POST', '/markdown', '# Mine'],
  ['POST', '/sample?mode=add'],
  ['PUT', '/file?mode=replace'],
  ['PUT', '/scenes/a', { title: 'Mine' }],
  ['DELETE', '/scenes/a'],
  ['PUT', '/steps/a1', { before: null }],
  ['DELETE', '/steps/a1'],
];
const PRESSES = [
  '/next',
  '/skip',
  '/start-over',
  '/steps/a1/play',
  '/steps/a1/skip',
  '/steps/a1/unskip',
  '/scenes/a/go',
];

async function withSecrets() {
  const c = await aTable({ pace: 0 });
  await c.command('party');
  await prepare(c, { a: [moveStep('foe', { name: 'Lodger', hidden: true }), moveStep('reveal', { who: ['Butler'] })] });
  return c;
}

const SECRET = /Lodger|Butler|Scene a|notes of/;

test('only the GM’s key gets any of the sheet, and no screen is sent it', async () => {
  const c = await withSecrets();
  const { key } = await c.seat('Tacha');
  const overlayKey = (await c.overlayUrl()).split('#key=')[1];
  for (const [method, path, body] of [...ROUTES, ...PRESSES.map((path) => ['POST', path])]) {
    const answers = await Promise.all(
      [key, overlayKey, null].map((as) => c.request(method, `/run-sheet${path}`, body, as)),
    );
    expect(
      answers.map(({ status }) => status),
      path,
    ).toEqual([403, 403, 401]);
  }
  const screens = [await c.listen({ key }), await c.listen({}), await c.listen({ key: c.gmKey, hideSecrets: true })];
  for (const screen of screens) await screen.next('view');
  await pressNext(c);
  for (const screen of screens) await screen.next('entry');
  expect(JSON.stringify(screens.map(({ messages }) => messages))).not.toMatch(SECRET);
  expect(JSON.stringify(screens.slice(0, 2).map(({ messages }) => messages))).not.toContain('runSheet');
});

test('under Hide secrets the sheet is covered, and Next works without a word of it', async () => {
  const c = await withSecrets();
  const covered = (method, path, body?) =>
    c.request(method, `/run-sheet${path}`, body, c.gmKey, { [HIDE_SECRETS_HEADER]: '1' });
  const answers = [await covered('POST', '/next'), await covered('POST', '/next')];
  for (const [method, path, body] of ROUTES) answers.push(await covered(method, path, body));
  const [played, refused, sheet, ...others] = answers.map(({ body }) => body);
  expect([played.step, refused.error.code, sheet.covered, sheet.scenes]).toEqual(['a1', 'reason-hidden', true, []]);
  expect(new Set(others.map(({ error }) => error.code))).toEqual(new Set(['secrets-hidden']));
  expect(JSON.stringify(answers)).not.toMatch(SECRET);
});

test('a step is public only if the stream would see all of it, and it names no secret', async () => {
  const c = await aTable({ pace: 0 });
  for (const text of ['party', 'foe Watcher hidden count=2', 'clock Doomsday secret']) await c.command(text);
  const open = [
    moveStep('location', { name: 'Hall' }),
    moveStep('handout', { title: 'Map' }),
    moveStep('foe', { name: 'Crawler' }, { reveal: true }),
    moveStep('ask', { who: ['all'], defend: true, foe: 'Crawler' }),
    moveStep('clock', { name: 'Tide', change: 1 }),
    { kind: 'obs-scene', scene: 'Cellar' },
  ];
  const secret = [
    moveStep('ask', { who: ['all'], defend: true, foe: 'watcher 2' }),
    moveStep('handout', { title: 'Note', to: ['Tacha'] }),
    moveStep('handout', { title: 'Note', to: 'table' }),
    moveStep('foe', { name: 'Lodger', hidden: true }),
    moveStep('reveal', { who: ['Lodger'] }),
    moveStep('reveal', { who: ['all'] }),
    moveStep('ask', { who: ['all'], secret: true }),
    moveStep('clock', { name: 'Betrayal', secret: true }),
    moveStep('clock', { name: 'Betrayal', change: 1 }),
    moveStep('clock', { name: 'Doomsday', change: 1 }),
    moveStep('marker', { note: 'Cut this' }),
  ];
  await prepare(c, { a: open, b: secret });
  const publicIds = async () => (await stepsOf(c)).filter((step) => step.public).map(({ id }) => id);
  const expected = open.map((_, at) => `a${at + 1}`);
  expect(await publicIds()).toEqual(expected);

  const { version } = (await sheetOf(c)).status;
  await c.command('reveal all');
  expect(await publicIds()).toEqual([...expected, 'b1']);
  expect((await sheetOf(c)).status.version).not.toBe(version);
});

test('a preview shows what the stream would get, after earlier steps if need be, and leaves no trace', async () => {
  const c = await aTable({ pace: 0 });
  const art = await upload(c, await picture());
  const [hidden, reveal] = [
    moveStep('foe', { name: 'Lodger', hidden: true }, { art }),
    moveStep('reveal', { who: ['Lodger'] }),
  ];
  await prepare(c, { a: [hidden, reveal] });
  const overlay = await c.listen({ overlay: { dice: true, visible: true } });
  await overlay.next('view');
  const preview = (action, place = {}) => c.api('POST', '/run-sheet/preview', { action, ...place });

  const unseen = await preview(hidden);
  expect(unseen).toMatchObject({ public: false, summary: 'Lodger is in the house.' });
  expect(JSON.stringify(unseen.stream)).not.toMatch(new RegExp(`Lodger|${art}`));
  expect((await preview(reveal, { scene: 'a', before: 'a1' })).refusal.message).toContain('Lodger');
  const { stream, afterEarlierSteps } = await preview(reveal, { scene: 'a', before: 'a2' });
  expect([afterEarlierSteps, stream.entry.summary, stream.cue.slots.length]).toEqual([true, 'Lodger appears.', 1]);
  expect(stream.view.cast[stream.view.foes[0].id].portrait).toBe(art);

  expect((await c.command('roll 1d6')).seq).toBe(1);
  await overlay.next('entry');
  expect(overlay.messages.map(({ type }) => type).filter((type) => type !== 'heartbeat')).toEqual([
    'view',
    'sound',
    'entry',
  ]);
});
