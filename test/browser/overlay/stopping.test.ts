import { describe, expect, onTestFinished, test } from 'vitest';
import { startController } from '../../support/controller.ts';
import { upload, wav } from '../../support/media.ts';
import { QUICK_PACE } from '../../support/overlay-pace.ts';
import { IN_OBS, openOverlay, RECORD_WRITING, standInFor } from '../../support/overlay-page.ts';
import { banner, die, plate, roll, view } from '../../support/overlay-samples.ts';
import { prepare, pressNext } from '../../support/run-sheet.ts';

/** Taps all that goes to the speakers. Sounds loop, so that only being stopped can end one. */
const LISTEN = `{
  const { connect } = AudioNode.prototype;
  let tap;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) connect.call(this, (tap ??= new AnalyserNode(this.context)));
    if (window.loops && this instanceof AudioBufferSourceNode) this.loop = true;
    return connect.call(this, to, ...rest);
  };
  window.decibels = () => {
    if (tap?.context.state !== 'running') return -200;
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    return Math.max(-200, 10 * Math.log10(samples.reduce((sum, one) => sum + one * one, 0) / samples.length));
  };
}`;

const loudness = ({ page }) => expect.poll(() => page.evaluate('decibels()'), { interval: 20 });
const written = async (overlay) => (await overlay.writing()).map(({ text }) => text).join(' ');

/** Its beats would stay for ten minutes. */
const forLong = (start = 0) => ({
  cue: { start, reveal: 600_000, end: 600_000, slots: [{ beat: 0, start, reveal: 600_000, end: 600_000 }] },
});
const AT_ONCE = { cue: { start: 0, reveal: 0, end: 0, slots: [] } };
const WOUND = { ...banner('Stevin is flayed'), effect: 'wound' };

async function onStage() {
  const standIn = await standInFor();
  const overlay = await openOverlay(`${standIn.url}/overlay`, {
    prepare: `${RECORD_WRITING};${LISTEN};window.loops = true`,
  });
  standIn.send({ type: 'sound', play: true });
  return { standIn, overlay, shows: () => expect.poll(() => written(overlay)) };
}

describe('a pause', () => {
  test('stops the stage and its sound, which do not come back on resuming', async () => {
    const { standIn, overlay, shows } = await onStage();
    standIn.play([WOUND], { characters: [plate('Stevin', { doom: 4 })] }, forLong());
    await loudness(overlay).toBeGreaterThan(-40);
    standIn.direct({ paused: true });
    await shows().toMatch(/A short pause/);
    await overlay.says('The party').toContain('Doom 4');
    standIn.direct({ paused: false });
    await overlay.reaches('[data-state=idle]');
    expect(await written(overlay)).not.toMatch(/flayed|pause/);
    for (let count = 0; count < 5; count++) await loudness(overlay).toBeLessThan(-100);
  });

  test('stops a sound of the run sheet', async () => {
    const c = await startController({ pace: 0 });
    onTestFinished(() => c.stop());
    await prepare(c, { a: [{ kind: 'sound', sound: await upload(c, wav(64)), name: 'Bell' }] });
    const overlay = await openOverlay(await c.overlayUrl(), { prepare: `${LISTEN};window.loops = true` });
    await pressNext(c);
    await loudness(overlay).toBeGreaterThan(-40);
    await c.api('POST', '/pause');
    await loudness(overlay).toBeLessThan(-100);
  });

  test('keeps its notice over rolls, the test roll, viewers, a vote and a break', async () => {
    const { standIn, overlay, shows } = await onStage();
    const options = [{ label: 'The attic', votes: 1 }];
    standIn.direct({
      vote: { id: 'v', question: 'Where next?', options, closesAt: Date.now() + 600_000, winner: null },
    });
    await shows().toMatch(/Where next/);
    standIn.direct({ paused: true, breakUntil: Date.now() + 600_000 });
    standIn.send({ type: 'viewer-roll', roll: { viewer: '1', name: 'Lurker', notation: 'd6', total: 3 } });
    standIn.send({ type: 'rehearsal', entry: { seq: 0, beats: [roll([die(4)])] }, ...forLong() });
    await overlay.finishes(standIn.play([roll([die(4)], { label: 'something awful' })]));
    expect(await written(overlay)).toMatch(/A short pause/);
    expect(await written(overlay)).not.toMatch(/awful|Lurker|Where next|break/);
    expect([await overlay.lines(), await overlay.page.evaluate('decibels()')]).toEqual([[], -200]);
    standIn.direct({ paused: false });
    await shows().toMatch(/Taking a break/);
    standIn.direct({ breakUntil: null });
    await shows().toMatch(/Where next/);
  });
});

test('what Hide overlay catches is not played when the overlay is back', async () => {
  const { standIn, overlay } = await onStage();
  const soon = {
    cue: { start: 1500, reveal: 1500, end: 1600, slots: [{ beat: 0, start: 1500, reveal: 1500, end: 1600 }] },
  };
  standIn.play([WOUND], {}, soon);
  standIn.direct({ hidden: true });
  const entry = standIn.play([WOUND], {}, soon);
  standIn.direct({ hidden: false });
  await overlay.finishes(entry);
  expect([await overlay.lines(), await overlay.page.evaluate('decibels()')]).toEqual([[], -200]);
});

describe('an undo', () => {
  test('stops its entry and the sound at once, and the meters never show it', async () => {
    const { standIn, overlay } = await onStage();
    const before = await overlay.picture();
    const { seq } = standIn.play([WOUND], { characters: [plate('Stevin', { doom: 4 })] }, forLong());
    await loudness(overlay).toBeGreaterThan(-40);
    await overlay.finishes(standIn.play([], view(), { undoes: seq, ...AT_ONCE }));
    expect([await overlay.text('The stage'), await overlay.picture()]).toEqual(['', before]);
    await loudness(overlay).toBeLessThan(-100);
  });

  test('of an entry that still waits leaves the one on the stage alone', async () => {
    const { standIn, overlay, shows } = await onStage();
    standIn.play([banner('Dawn')], {}, forLong());
    const { seq } = standIn.play([WOUND], {}, forLong(1500));
    standIn.play([], {}, { undoes: seq, ...AT_ONCE });
    const later = standIn.play([], {}, { cue: { start: 2000, reveal: 2000, end: 2000, slots: [] } });
    await overlay.reaches(`[data-seq="${later.seq}"]`);
    await shows().toMatch(/Dawn/);
    expect(await overlay.lines()).toHaveLength(1);
  });
});

test('an entry that is taken down leaves the stage and those who shared it stay, while its plate follows', async () => {
  const { standIn, overlay, shows } = await onStage();
  const answer = (who, label) => roll([die(4)], { who, label, group: 'ask' });
  const held = {
    cue: { start: 0, reveal: 100, end: 600_000, slots: [{ beat: 0, start: 0, reveal: 100, end: 600_000 }] },
  };
  const first = standIn.play([answer('Troll', 'rude')], { characters: [plate('Stevin', { doom: 4 })] }, held);
  const second = standIn.play([answer('Wren', 'listens')], {}, held);
  await shows().toMatch(/Troll.*Wren/);
  standIn.send({ type: 'entry-gone', seq: first.seq });
  await shows().not.toMatch(/Troll|rude/);
  expect(await written(overlay)).toMatch(/Wren/);
  expect(await overlay.text('The stage')).not.toMatch(/Troll|rude/);
  await overlay.says('The party').toContain('Doom 4');

  standIn.send({ type: 'entry-gone', seq: second.seq });
  standIn.play([answer('Odile', 'waits')], {}, held);
  await shows().toMatch(/waits/);
  expect(await written(overlay)).not.toMatch(/Troll|Wren/);
});

test('the source that has the sound keeps OBS listening, just above −72 dBFS, until a pause or a better claim', async () => {
  const table = await startController({ pace: QUICK_PACE });
  onTestFinished(() => table.stop());
  const small = { viewport: { width: 320, height: 180 } };
  const tab = await openOverlay(await table.overlayUrl(), { prepare: LISTEN, ...small });
  const [first, second] = [
    await openOverlay(`${table.url}/overlay`, { prepare: `${IN_OBS}${LISTEN}`, ...small }),
    await openOverlay(`${table.url}/overlay`, { prepare: `${IN_OBS}${LISTEN}`, ...small }),
  ];
  const steady = (source) => loudness(source).toBeCloseTo(-70.5, 0);
  await steady(first);
  await first.finishes(await table.command('roll d6'));
  await steady(first);
  expect([await tab.page.evaluate('decibels()'), await second.page.evaluate('decibels()')]).toEqual([-200, -200]);

  await first.page.evaluate("dispatchEvent(new CustomEvent('obsSourceActiveChanged', { detail: { active: false } }))");
  await steady(second);
  await loudness(first).toBe(-200);
  await table.api('POST', '/pause');
  await loudness(second).toBe(-200);
});
