import { expect, test } from 'vitest';
import { openOverlay, overlap, RECORD_WRITING, standInFor, unreadable } from '../../support/overlay-page.ts';
import { die, plate, roll, view, WIDGETS } from '../../support/overlay-samples.ts';

const WIDE = { width: 1920, height: 1080 };
const UPRIGHT = { width: 1080, height: 1920 };
const numbered = (count, make) => Array.from({ length: count }, (_, place) => make(place + 1));
const hero = (number) => plate(`Hero ${number}`, { body: [1, 2, 3, 4, 5], mind: [1, 2, 3] });
const ghoul = (number, changes) => plate(`Ghoul ${number}`, { widgets: [WIDGETS.meter], ...changes });

async function crowded(heroes, ghouls, viewport = WIDE, query = '') {
  const standIn = await standInFor(view({ characters: numbered(heroes, hero), foes: numbered(ghouls, ghoul) }));
  const overlay = await openOverlay(`${standIn.url}/overlay${query}`, { viewport, prepare: RECORD_WRITING });
  const written = async (pattern) =>
    (await overlay.writing()).map(({ text }) => text).filter((text) => pattern.test(text));
  return { standIn, overlay, written };
}

test.each([
  [6, 9, WIDE],
  [12, 50, WIDE],
  [12, 50, UPRIGHT],
])('%i characters and %i foes can be read at %o, and a roll covers none', async (heroes, ghouls, viewport) => {
  const { standIn, overlay, written } = await crowded(heroes, ghouls, viewport);
  const plates = await overlay.boxes();
  expect(await written(/^Hero/)).toHaveLength(heroes);
  const seen = (await written(/^Ghoul/)).length;
  expect(seen).toBeGreaterThanOrEqual(3);
  expect(await written(/more$/)).toEqual(seen < ghouls ? [`+${ghouls - seen} more`] : []);

  const slots = [{ beat: 0, start: 0, reveal: 0, end: 3_600_000 }];
  const beat = roll([die(4)], { verdict: 'Failure' });
  standIn.play([beat], {}, { cue: { ...slots[0], slots } });
  await expect.poll(() => written(/Failure/)).toHaveLength(1);
  await expect.poll(async () => unreadable(await overlay.writing(), viewport)).toEqual([]);
  const stage = (await overlay.boxes()).filter(({ standing }) => !standing);
  expect(stage.length).toBeGreaterThan(1);
  expect(plates.filter((one) => stage.some((other) => overlap(one, other)))).toEqual([]);
});

test('a foe comes into sight when something happens to it, and the fallen make way for the standing', async () => {
  const { standIn, overlay, written } = await crowded(12, 50);
  let foes = numbered(50, ghoul);
  const after = async (number, changes) => {
    foes = foes.with(number - 1, ghoul(number, changes));
    await overlay.finishes(standIn.play([], { foes }));
    return (await written(/^Ghoul \d\d$/)).sort();
  };
  expect(await after(37, { condition: 'gone' })).toEqual(['Ghoul 10', 'Ghoul 11', 'Ghoul 37']);
  expect(await after(44, { turn: 'now' })).toEqual(['Ghoul 10', 'Ghoul 11', 'Ghoul 44']);
  expect(await after(1, { turn: 'now' })).toEqual(['Ghoul 10', 'Ghoul 11', 'Ghoul 44']);
  await overlay.finishes(standIn.play([], { foes: [] }));
  expect(await written(/^Ghoul|more$/)).toEqual([]);
});

test('a narrow source of their own holds the foes that fit, and counts the rest', async () => {
  const viewport = { width: 480, height: 600 };
  const { overlay, written } = await crowded(0, 50, viewport, '?show=foes');
  expect(await written(/more$/)).toEqual(['+40 more']);
  expect(unreadable(await overlay.writing(), viewport)).toEqual([]);
});
