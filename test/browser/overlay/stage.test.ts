import { expect, test } from 'vitest';
import { openOverlay, standInFor } from '../../support/overlay-page.ts';
import { banner, die, plate, roll, view } from '../../support/overlay-samples.ts';

async function onStage(device) {
  const standIn = await standInFor();
  return { standIn, overlay: await openOverlay(`${standIn.url}/overlay`, device) };
}

/** A cue whose verdict is too far off for any test to reach. */
const NEVER = 3_600_000;
const stuckAt = (reveal) => ({ start: 0, reveal, end: NEVER, slots: [{ beat: 0, start: 0, reveal, end: NEVER }] });

test('the pips that are painted on top are the ones rolled', async () => {
  const { standIn, overlay } = await onStage({ deviceScaleFactor: 3 });
  await overlay.finishes(standIn.play([roll([1, 2, 3, 4, 5, 6].map((value) => die(value)))]));
  expect(await overlay.pips()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('in real time, every shape lands as rolled, and the stage is left bare', async () => {
  const { standIn, overlay } = await onStage({ everyFrame: true });
  const bare = await overlay.picture();
  const dice = [die(3, 4), die(6, 8), die(9, 10), die(11, 12), die(20, 20), die(57, 100), die(5, 7)];
  await overlay.finishes(standIn.play([roll(dice)], {}, { pace: 1 }));
  const landed = (await overlay.landed()).map(({ shape, value }) => `${shape} ${value}`);
  expect(landed).toEqual(['d4 3', 'd8 6', 'd10 9', 'd12 11', 'd20 20', 'd10 5', 'd10 7', 'token 1']);
  expect(await overlay.picture()).toBe(bare);
});

test.each([
  [1280, 720],
  [1080, 1920],
])('a hundred dice all stay on the stage at %i×%i', async (width, height) => {
  const { standIn, overlay } = await onStage({ viewport: { width, height } });
  const dice = Array.from({ length: 100 }, (_, place) => die((place % 20) + 1, 20));
  standIn.play([roll(dice)], {}, { cue: stuckAt(1700) });
  await expect.poll(() => overlay.page.evaluate('landings.size')).toBe(100);
  const landed = await overlay.landed();
  expect(landed.map(({ value }) => value)).toEqual(dice.map(({ value }) => value));
  expect(landed.filter(({ box }) => box.x < 0 || box.y < 0 || box.right > width || box.bottom > height)).toEqual([]);
});

test('nothing moves and nothing is told before the dice land', async () => {
  const { standIn, overlay } = await onStage();
  const party = () => overlay.page.screenshot({ clip: { x: 0, y: 610, width: 1280, height: 110 } });
  const [words, picture] = [await overlay.text('The party'), await party()];
  const characters = [plate('Stevin', { doom: 1, body: [4] })];
  standIn.play([roll([die(4)], { verdict: 'Failure', effect: 'wound' })], { characters }, { cue: stuckAt(NEVER) });
  await overlay.reaches('[data-state=playing][data-seq="0"]');
  await overlay.says('The stage').toBe('Stevin tries the door. ');
  expect([await overlay.text('The party'), (await party()).equals(picture)]).toEqual([words, true]);
});

test('answers to one question share the stage, and a call finds the dice lying as they fell', async () => {
  const { standIn, overlay } = await onStage();
  for (const who of ['Tacha', 'Stevin'])
    standIn.play([roll([die(4), die(2)], { who, group: 'ask' })], {}, { cue: stuckAt(100) });
  await expect.poll(() => overlay.page.locator('[data-orientation]').count()).toBe(4);
  const lying = () =>
    overlay.page.locator('[data-orientation]').evaluateAll((dice) => dice.map((each) => each.dataset.orientation));
  const fell = (await lying()).slice(2);
  standIn.play([roll([die(4, 6, { motion: 'still' }), die(2, 6, { motion: 'dragged' })])], {}, { cue: stuckAt(100) });
  await expect.poll(lying).toEqual(fell);
});

test('banners and cards are told, with the line that explains them', async () => {
  const { standIn, overlay } = await onStage();
  const effects = ['tempt', 'doom', 'omen', 'wound', 'relief', 'fall', 'death'];
  const card = { kind: 'card', text: '', kicker: 'Fallout', title: 'Mirrors', body: 'They <b>lag</b>.' };
  const slots = [...effects, card].map((_, beat) => ({
    beat,
    start: beat * 200,
    reveal: beat * 200,
    end: beat * 200 + 200,
  }));
  const beats = [...effects.map((effect) => banner(effect, { effect, subject: 'tacha' })), card];
  standIn.send({ type: 'sound', play: true });
  await overlay.finishes(
    standIn.play(beats, {}, { cue: { start: 0, reveal: 1400, end: 1600, slots }, explains: 'For good.' }),
  );
  expect(await overlay.lines()).toEqual([
    ...effects.map((effect) => `${effect}.`),
    'Fallout. Mirrors. They <b>lag</b>. For good.',
  ]);
});

test('an undo winds the screen back, and takes its roll off the stage', async () => {
  const { standIn, overlay } = await onStage();
  const before = await overlay.picture();
  const characters = view().characters.with(2, plate('Stevin', { doom: 4, body: [4] }));
  const { seq } = standIn.play(
    [roll([die(4)])],
    { characters, dread: 0.5 },
    { cue: { ...stuckAt(100), end: 200, slots: [{ beat: 0, start: 0, reveal: 100, end: 200 }] } },
  );
  await overlay.says('The party').toContain('Doom 4');
  await overlay.finishes(standIn.play([], view(), { undoes: seq }));
  expect([await overlay.text('The stage'), await overlay.picture()]).toEqual(['', before]);
});

test('a pause drops what was still waiting for the stage, and the meters catch up', async () => {
  const { standIn, overlay } = await onStage();
  const slots = [{ beat: 0, start: 2000, reveal: 2000, end: 2200 }];
  const characters = [plate('Stevin', { doom: 4 })];
  const entry = standIn.play([banner('Stevin is flayed')], { characters }, { cue: { ...slots[0], slots } });
  standIn.direct({ paused: true });
  await overlay.finishes(entry);
  expect(await overlay.lines()).toEqual([]);
  expect(await overlay.text('The party')).toContain('Doom 4');
  standIn.direct({ paused: false });
  await overlay.finishes(standIn.play([banner('Dawn')]));
  expect(await overlay.lines()).toEqual(['Dawn.']);
});

test('a rehearsal is rolled, and moves no seq', async () => {
  const { standIn, overlay } = await onStage();
  standIn.send({
    type: 'rehearsal',
    entry: { seq: 9, beats: [roll([die(2)], { label: 'Test roll' })] },
    cue: stuckAt(100),
  });
  await overlay.says('The stage').toMatch(/Test roll.*Total 2/);
  await overlay.reaches('[data-seq="0"]');
});

test.each([
  [false, true],
  [true, false],
])('with calm mode %s, a title slams down: %s', async (calm, slams) => {
  const { standIn, overlay } = await onStage();
  standIn.direct({ calm, vote: { id: 'v', question: 'Ready?', options: [], closesAt: 0, winner: 0 } });
  await overlay.says('The vote').toContain('Ready?');
  await overlay.reaches('[data-state=idle]');
  // A slam is a picture scaled up, and the first frame of one is always shown.
  await overlay.page.evaluate(`new MutationObserver((changes) => {
    window.slammed ||= changes.some(({ target }) => new DOMMatrix(target.style.transform).a > 1);
  }).observe(picture, { subtree: true, attributeFilter: ['style'] })`);
  await overlay.finishes(standIn.play([banner('Tacha is wounded', { effect: 'wound', subject: 'tacha' })]));
  expect(await overlay.page.evaluate('slammed')).toBe(slams);
});
