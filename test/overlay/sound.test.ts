import { expect, test } from 'vitest';
import { planThrow } from '../../overlay/dice/throw-plan.ts';
import { soundOf } from '../../overlay/sound/sounds.ts';
import { SAMPLE_RATE } from '../../overlay/sound/synth.ts';
import { banner, die, roll } from '../support/overlay-samples.ts';

const peakOf = (samples, from = 0, to = Number.POSITIVE_INFINITY) =>
  samples
    .subarray((from * SAMPLE_RATE) / 1000, (to * SAMPLE_RATE) / 1000)
    .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(['tempt', 'doom', 'omen', 'wound', 'relief', 'fall', 'death'])(
  '%s is heard, and dies away without a click',
  (effect) => {
    const samples = soundOf(banner('Something', { effect }));
    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(0.95);
    expect(peakOf(samples.subarray(-100))).toBeLessThan(0.005);
  },
);

test('dice clack from their first bounce, and the verdict waits for the reveal', () => {
  const beat = roll([die(4), die(1)], { outcome: 'failure' });
  const samples = soundOf(beat, planThrow(beat, 1700));
  expect(peakOf(samples, 0, 250)).toBe(0);
  expect(peakOf(samples, 250, 600)).toBeGreaterThan(0.1);
  expect(peakOf(samples, 1500, 1699)).toBe(0);
  expect(peakOf(samples, 1700)).toBeGreaterThan(0.1);
});

test.each([1700, 0])('a hundred dice in %i ms do not clip', (reveal) => {
  const beat = roll(
    Array.from({ length: 100 }, () => die(6, 6, { mark: 'hit' })),
    { effect: 'death' },
  );
  expect(peakOf(soundOf(beat, planThrow(beat, reveal)))).toBeLessThanOrEqual(1);
});
