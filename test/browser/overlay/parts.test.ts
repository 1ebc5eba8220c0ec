import { expect, test } from 'vitest';
import { DEFAULT_SHOW } from '../../../wire/show.ts';
import { openOverlay, overlap, standInFor } from '../../support/overlay-page.ts';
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
  expect([before.x > 640, before.y < 50]).toEqual([true, true]);
  standIn.direct({ layout: { doom: { place: 'bottom-left', size: 2 } } });
  await expect.poll(async () => (await overlay.boxes())[0].x).toBeLessThan(50);
  const [after] = await overlay.boxes();
  expect(after.bottom).toBeGreaterThan(670);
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
  const viewOf = (widgets) =>
    view({ characters: [plate('Rita', { widgets: widgets.slice(0, -1) })], board: widgets.slice(-1) });
  let widgets = Object.values(WIDGETS);
  const { standIn, overlay } = await showing(viewOf(widgets));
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
  expect(await (await openOverlay(`${standIn.url}/overlay`)).picture()).toBe([...pictures].at(-1));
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
