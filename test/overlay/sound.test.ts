import { describe, expect, test, vi } from 'vitest';
import { LOOKS } from '../../engine/screen/theme.ts';
import { planThrow } from '../../overlay/dice/throw-plan.ts';
import { ART } from '../../overlay/looks/index.ts';
import { changesOf, soundOfChange } from '../../overlay/sound/changes.ts';
import { EFFECTS } from '../../overlay/sound/effects.ts';
import { soundOf, waitingHeartbeat } from '../../overlay/sound/sounds.ts';
import { SAMPLE_RATE } from '../../overlay/sound/synth.ts';
import { banner, die, roll } from '../support/overlay-samples.ts';

// The looks load Pixi, which asks for a `navigator`. Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const peakOf = (samples, from = 0, to = Number.POSITIVE_INFINITY) =>
  samples
    .subarray((from * SAMPLE_RATE) / 1000, (to * SAMPLE_RATE) / 1000)
    .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

function voicesOf(effect, look) {
  const voices = [];
  EFFECTS[effect]({ voices, at: 0 }, ART[look].instruments);
  return voices;
}

describe.each(LOOKS)('in %s', (look) => {
  const { instruments } = ART[look];
  const rolled = (beat, reveal, replaced) => soundOf(beat, planThrow(beat, reveal), instruments, replaced);

  test.each(Object.keys(EFFECTS))('%s is heard, dies away without a click, and is little work', async (effect) => {
    const samples = await soundOf(banner('Something', { effect }), undefined, instruments);
    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(0.95);
    expect(peakOf(samples.subarray(-100))).toBeLessThan(0.005);
    expect(voicesOf(effect, look).reduce((seconds, { length }) => seconds + length, 0)).toBeLessThan(32);
  });

  test.each(['location', 'clock', 'handout', 'handout down'])(
    'a change of %s is heard, and dies away',
    async (change) => {
      const samples = await soundOfChange(change, instruments);
      expect([peakOf(samples) > 0.05, peakOf(samples) < 0.95, peakOf(samples.subarray(-100)) < 0.005]).toEqual([
        true,
        true,
        true,
      ]);
    },
  );

  test.each(['success', 'failure'])(
    'dice clack from their first bounce, and %s waits for the reveal',
    async (outcome) => {
      const samples = await rolled(roll([die(4), die(1)], { outcome }), 1700);
      expect(peakOf(samples, 0, 250)).toBe(0);
      expect(peakOf(samples, 250, 600)).toBeGreaterThan(0.1);
      expect(peakOf(samples, 1500, 1699)).toBe(0);
      expect(peakOf(samples, 1700)).toBeGreaterThan(0.1);
    },
  );

  test.each([1700, 0])('a hundred dice in %i ms do not clip', async (reveal) => {
    const dice = Array.from({ length: 100 }, () => die(6, 6, { mark: 'hit' }));
    expect(peakOf(await rolled(roll(dice, { effect: 'death' }), reveal))).toBeLessThanOrEqual(1);
  });

  test('a slow roll has a heartbeat from its start, and silence before its verdict', async () => {
    const samples = await rolled(roll([die(4)], { slow: true, outcome: 'failure' }), 4500);
    for (const second of [0, 1, 2, 3]) expect(peakOf(samples, second * 900, second * 900 + 900)).toBeGreaterThan(0.25);
    expect(peakOf(samples, 4300, 4499)).toBe(0);
  });

  test("a show's own sound takes the place of that part alone", async () => {
    const beat = roll([die(4)], { outcome: 'success' });
    const heard = (samples) => [peakOf(samples, 0, 1699) > 0, peakOf(samples, 1700) > 0];
    expect(heard(await rolled(beat, 1700, { dice: true }))).toEqual([false, true]);
    expect(heard(await rolled(beat, 1700, { verdict: true }))).toEqual([true, false]);
  });
});

test('no two looks play an effect alike', () => {
  for (const effect of Object.keys(EFFECTS)) {
    const scores = LOOKS.map((look) =>
      voicesOf(effect, look)
        .map(({ length, gain }) => [length, gain])
        .join(),
    );
    expect(new Set(scores).size, effect).toBe(LOOKS.length);
  }
});

test('a waiting heart beats quietly, 70 times a minute', async () => {
  const samples = await waitingHeartbeat();
  expect((60 * SAMPLE_RATE) / samples.length).toBeCloseTo(70);
  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(0.3);
  expect(peakOf(samples, 600)).toBe(0);
});

test('a clock is heard only as it fills, and a location only as it arrives', () => {
  const table = (filled, location = null) => ({ location, handout: null, clocks: [{ id: 'ritual', filled, of: 4 }] });
  expect(changesOf(table(1), table(2, 'The Nursery'))).toEqual(['location', 'clock']);
  expect(changesOf(table(2, 'The Nursery'), table(1))).toEqual([]);
  expect(changesOf(table(3), table(4))).toEqual([]);
});
