import { expect, test } from 'vitest';
import { DEFAULT_SHOW, PARTS } from '../../../wire/show.ts';
import { seated } from '../../support/cameras.ts';
import { openOverlay, overlap, RECORD_WRITING, standInFor } from '../../support/overlay-page.ts';
import { board, die, plate, roll, THEME, view, WIDGETS } from '../../support/overlay-samples.ts';

const VOTE = {
  id: 'v',
  question: 'Which door?',
  options: [
    { label: 'Red', votes: 3 },
    { label: 'Black', votes: 1 },
  ],
  winner: null,
};
const SMALL = { viewport: { width: 480, height: 900 } };
const viewerRoll = (viewer, name) => ({ type: 'viewer-roll', roll: { viewer, name, notation: 'd20', total: 17 } });
const NAMES = [
  'Bartholomew Featherstonehaugh-Cholmondel',
  'Ярослава',
  '山田太郎',
  'محمد عبد الله',
  'Nguyễn Thị',
  'Zoë',
  ...'ABCDEF',
];

async function showing(first, query = '', device = {}) {
  const standIn = await standInFor(first);
  return { standIn, overlay: await openOverlay(`${standIn.url}/overlay${query}`, device) };
}

test.each([
  ['', ['tries the door', 'Tacha', 'Odile', 'Crawler', 'The house has acted', 'moth_lamp', 'Which door?'], 7],
  ['?show=dice', ['tries the door'], 0],
  ['?show=party', ['Tacha', 'Odile', 'Crawler'], 5],
  ['?show=doom', ['The house has acted'], 1],
  ['?show=chat', ['moth_lamp', 'Which door?'], 1],
  ['?character=%20ODILE', ['Odile'], 1],
  ['?character=Nobody', [], 0],
])('/overlay%s shows its part and no other', async (query, wanted, boxes) => {
  const { standIn, overlay } = await showing(
    view({ foes: [plate('Crawler'), plate('Lurker', { onStream: false })] }),
    query,
  );
  standIn.direct({ vote: { ...VOTE, closesAt: Date.now() + 600_000 } });
  await overlay.finishes(standIn.play([roll([die(4)])]));
  expect(await overlay.boxes()).toHaveLength(boxes);
  standIn.send(viewerRoll('a', 'moth_lamp'));
  await overlay.reaches(`[data-seq="${standIn.play([]).seq}"]`);
  const all = [
    'tries the door',
    'Tacha',
    'Odile',
    'Crawler',
    'Lurker',
    'The house has acted',
    'moth_lamp',
    'Which door?',
  ];
  const text = await overlay.text();
  expect(all.filter((words) => text.includes(words))).toEqual(wanted);
});

test.each([
  [1280, 720, 1],
  [1280, 720, 12],
  [1920, 1080, 5],
  [1080, 1920, 12],
  [3840, 2160, 7],
])('at %i×%i, %i nameplates fit, and nothing covers anything', async (width, height, count) => {
  const characters = NAMES.slice(0, count).map((name, place) =>
    plate(name, { doom: 50, body: place ? [] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }),
  );
  const foes = ['Ghoul 1', 'Ghoul 2', 'Ghoul 3', 'Ghoul 4'].map((name) => plate(name, { widgets: [WIDGETS.meter] }));
  const { overlay } = await showing(view({ characters, foes, board: board(600) }), '', { viewport: { width, height } });
  const boxes = await overlay.boxes();
  expect(boxes).toHaveLength(count + 5);
  expect(boxes.filter(({ x, y, right, bottom }) => x < 0 || y < 0 || right > width || bottom > height)).toEqual([]);
  expect(boxes.filter((one, place) => boxes.slice(place + 1).some((other) => overlap(one, other)))).toEqual([]);
});

test.each([1, 2])('a nameplate fills a source of %i times 480×360', async (times) => {
  const { overlay } = await showing(view(), '?character=Tacha', {
    viewport: { width: 480 * times, height: 360 * times },
  });
  const [box] = await overlay.boxes();
  const [x, right, bottom] = [box.x, box.right, box.bottom].map((pixels) => pixels / times);
  expect(right - x).toBeGreaterThan(430);
  expect([x > 0, right < 480, bottom > 330, bottom < 360]).toEqual([true, true, true, true]);
});

test("a part follows the GM's layout at once", async () => {
  const { standIn, overlay } = await showing(view({ characters: [] }));
  const [before] = await overlay.boxes();
  expect([before.x > 1100, before.bottom > 670]).toEqual([true, true]);
  standIn.direct({ layout: { doom: { place: 'top-left', size: 2 } } });
  await expect.poll(async () => (await overlay.boxes())[0].x).toBeLessThan(50);
  const [after] = await overlay.boxes();
  expect(after.y).toBeLessThan(50);
  expect((after.right - after.x) / (before.right - before.x)).toBeCloseTo(2, 1);
  standIn.direct({ layout: { doom: { place: 'off', size: 1 } } });
  await expect.poll(overlay.boxes).toEqual([]);
});

test('every widget is drawn and told, and ends a change looking as if it had always been so', async () => {
  const { tally, meter, pool, chips, list, card, figure, map } = WIDGETS;
  const changed = [
    { ...tally, value: 6 },
    { ...meter, value: 0, caption: '0 of 6', order: 1 },
    { ...pool, dice: ['horror', 'spent', 'struck', 'horror', 'ready', 'ready'] },
    { ...chips, chips: [{ text: 'Cleave', dim: true }] },
    { ...list, rows: [{ text: 'A stake' }] },
    { ...card, label: 'Round 3' },
    { ...figure, limbs: figure.limbs.map((limb) => ({ ...limb, value: 0 })) },
    { ...map, side: 'night', rooms: map.rooms.slice(0, 2) },
  ];
  const isOnBoard = ({ kind }) => ['list', 'card', 'map'].includes(kind);
  const viewOf = (widgets) =>
    view({
      characters: [plate('Rita', { widgets: widgets.filter((widget) => !isOnBoard(widget)) })],
      board: widgets.filter(isOnBoard),
    });
  let widgets = Object.values(WIDGETS);
  const { standIn, overlay } = await showing(viewOf(widgets), '?show=party,doom', SMALL);
  expect(await overlay.text()).toContain(
    'Insight 3. HP 4 of 6. Pool 3 ready, 1 horror, 1 spent, 1 struck. Specials Cleave, Rally (out of play).',
  );
  const pictures = new Set([await overlay.picture()]);
  for (const [place, widget] of changed.entries()) {
    widgets = widgets.with(place, widget);
    await overlay.finishes(standIn.play([], viewOf(widgets)));
    pictures.add(await overlay.picture());
  }
  await overlay.finishes(
    standIn.play([], { theme: { ...THEME, colors: { ...THEME.colors, ground: '#200404', ink: '#ffd9d0' } } }),
  );
  pictures.add(await overlay.picture());
  expect(pictures.size).toBe(10);
  expect(await (await openOverlay(`${standIn.url}/overlay?show=party,doom`, SMALL)).picture()).toBe(
    [...pictures].at(-1),
  );
});

test('plates say in plain words who is hurt, who is awaited, and whose side a foe is on', async () => {
  const dying = { status: { text: 'Dying', tone: 'bad' }, health: { text: 'Dying', tone: 'bad', level: 4 } };
  const characters = [
    plate('Tacha', { ...dying, body: [4, 2], waiting: { text: 'the death roll', tone: 'bad', rolls: true } }),
    plate('Arduk', { mind: [1], waiting: { text: 'a spell', tone: 'mind' } }),
    ...['Stevin', 'Odile'].map((name) => plate(name, { turn: 'now' })),
  ];
  const foes = [plate('Crawler', { widgets: [] }), plate('Pike', { widgets: [], stance: 'ally' })];
  const { standIn, overlay } = await showing(view({ characters, foes }), '', { prepare: RECORD_WRITING });
  const wanted = ['ALLY', 'Body wounds', 'Deciding', 'Dying', 'ENEMY', 'Mind wound', 'Rolling', 'Whole party'];
  const written = async () =>
    (await overlay.writing())
      .map(({ text }) => text)
      .filter((text) => wanted.includes(text) || /wound|turn|Waiting/.test(text))
      .sort();
  expect(await written()).toEqual(wanted);
  standIn.direct({ cameras: seated('grid', ['Tacha', 'Arduk', 'Stevin', 'Odile']) });
  await overlay.finishes(standIn.play([], { characters: characters.with(3, plate('Odile')) }));
  expect(await written()).toEqual([...wanted, 'Their turn'].sort());
});

test('dread deepens in steps that hold still, and a pause lifts it', async () => {
  const { standIn, overlay } = await showing(view());
  const at = async (dread) => {
    await overlay.finishes(standIn.play([], { dread }));
    return overlay.picture();
  };
  const pictures = [];
  for (const dread of [0, 0.1, 0.3, 0.5, 0.7, 0.9]) pictures.push(await at(dread));
  expect(new Set(pictures).size).toBe(6);
  expect(await at(1)).toBe(pictures[5]);
  standIn.direct({ paused: true });
  await overlay.says('Notices').toContain('A short pause');
  expect(await at(1)).toBe(await at(0));
});

test('the GM hides it all, puts up a break, and shows the end card', async () => {
  const { standIn, overlay } = await showing(view({ dread: 1 }));
  standIn.direct({ hidden: true });
  await expect.poll(overlay.boxes).toEqual([]);
  standIn.direct({ hidden: false, breakUntil: Date.now() + 600_000 });
  await overlay.says('Notices').toMatch(/Taking a break. Back in (10:00|\d:\d\d)/);
  standIn.direct({ breakUntil: Date.now() - 1 });
  await overlay.says('Notices').toContain('Back any moment now');
  const chart = {
    label: 'Doom',
    lines: [
      {
        name: 'Tacha',
        points: [
          [0, 0],
          [0.5, 3],
        ],
      },
      { name: 'Arduk', points: [] },
    ],
  };
  standIn.direct({
    ...DEFAULT_SHOW,
    endCard: { title: 'The cellar', story: [], chart, facts: [{ label: 'Luckiest', value: 'Tacha' }], spreads: [] },
  });
  await overlay.says('Notices').toContain('The cellar Tacha: Doom 3 Arduk: Doom 0 Luckiest: Tacha ');
});

test("a vote shows its count and its winner, and a banned viewer's rolls leave the lane", async () => {
  const { standIn, overlay } = await showing(view(), '?show=chat');
  standIn.direct({ vote: { ...VOTE, closesAt: 0 } });
  await overlay.says('The vote').toBe('Counting…: Which door? !1 Red: 3 !2 Black: 1 ');
  standIn.direct({ vote: { ...VOTE, closesAt: 0, winner: 1 } });
  await overlay.says('The vote').toContain('!2 Black: 1, chosen');
  for (const message of [viewerRoll('a', 'rude_name'), viewerRoll('b', null), { type: 'viewer-gone', viewer: 'a' }])
    standIn.send(message);
  await overlay.says("Viewers' rolls").toBe('A viewer · d20 · 17 ');
});

test('sources of their own line up with the whole overlay, in the layout that they ask for', async () => {
  const cast = { tacha: { player: 'Sam', pronouns: 'she/her' }, gm: { player: 'Kit' } };
  const foes = [plate('Crawler', { badge: undefined, widgets: [], health: { text: 'Hurt', tone: 'ink', level: 1 } })];
  const standIn = await standInFor(view({ cast, foes }));
  const open = (query) => openOverlay(`${standIn.url}/overlay?layout=combat${query}`, { prepare: RECORD_WRITING });
  const cornerOf = async (overlay, words) => {
    const line = (await overlay.writing()).find(({ text }) => text === words);
    return line && [line.x, line.y].map(Math.round);
  };
  const combat = {
    layout: DEFAULT_SHOW.layout,
    cameras: seated('grid', ['gm', 'Arduk', 'Stevin', 'tacha']),
    platesOff: [],
  };
  standIn.direct({ layouts: { Combat: combat } });
  const whole = await open('');
  expect(await whole.text()).toMatch(/Tacha\. Sam · she\/her\..*Kit\. Game Master\..*Crawler\. Hurt\./);
  const [tacha, hurt] = [await cornerOf(whole, 'Tacha'), await cornerOf(whole, 'Hurt')];
  expect([tacha[0] > 640, tacha[1] > 630]).toEqual([true, true]);
  expect(await cornerOf(await open('&show=foes'), 'Hurt')).toEqual(hurt);

  standIn.direct({ layouts: { Combat: { ...combat, platesOff: ['Tacha'] } } });
  await expect.poll(() => cornerOf(whole, 'Tacha')).toBeUndefined();
  const own = await open('&character=Tacha');
  expect([await cornerOf(own, 'Tacha'), await cornerOf(own, 'Arduk')]).toEqual([tacha, undefined]);
});

test("the editor's preview says where the parts stand, with samples of those that are empty, and which are crowded", async () => {
  const { standIn, overlay } = await showing(view(), '?preview&sample');
  const told = (name) => overlay.page.locator('html').getAttribute(name);
  expect(Object.keys(JSON.parse(await told('data-parts')))).toEqual(PARTS.filter((part) => part !== 'handout'));
  expect(await told('data-crowded')).toBe('');
  const box = { x: 0.4, y: 0.2, width: 0.2, height: 0.3 };
  standIn.direct({ cameras: seated('table', [null]), layout: { vote: { place: 'top-left', size: 1, box } } });
  await expect.poll(() => told('data-crowded')).toBe('vote');
  expect(JSON.parse(await told('data-parts')).vote).toMatchObject({ x: expect.closeTo(0.4), y: expect.closeTo(0.2) });
});
