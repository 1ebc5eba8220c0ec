import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chapters } from '../../../controller/campaigns/recap/chapters.ts';
import { moments } from '../../../engine/games/house/moments.ts';

function chaptersOf(beats, end) {
  const chapters = new Chapters(moments, { title: 'Session 1', startedAt: 500 });
  for (const [at, moment, text] of beats) chapters.add(500 + at, { kind: 'note', moment, text });
  return chapters.text(end);
}

const secondsOf = (line) =>
  line
    .split(' ')[0]
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0);

test("chapters keep YouTube's rules, whatever happens and whenever", () => {
  const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const beat = fc.tuple(share, fc.constantFrom('death', 'fight'), fc.constantFrom('A <b> at 12:30', '幽'.repeat(300)));
  const length = fc.oneof(fc.integer({ min: 30_000, max: 70_000 }), fc.integer({ min: 30_000, max: 20_000_000 }));
  const beats = fc.oneof(fc.array(beat, { maxLength: 4 }), fc.array(beat, { minLength: 60, maxLength: 99 }));
  fc.assert(
    fc.property(beats, length, (some, end) => {
      const timed = some.map(([at, ...rest]) => [Math.round(at * end), ...rest]).sort(([a], [b]) => a - b);
      const text = chaptersOf(timed, end);
      const starts = text.split('\n').map(secondsOf);
      expect(starts[0]).toBe(0);
      expect(starts.length).toBeGreaterThanOrEqual(3);
      expect(starts.filter((start, at) => (starts[at + 1] ?? end / 1000) - start < 10)).toEqual([]);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
      expect(text).not.toMatch(/[<>]| \d+:\d\d/);
    }),
    { seed: 1 },
  );
});

test('a description that is full keeps the deaths, and leaves out lesser moments', () => {
  const fights = Array.from({ length: 400 }, (_, at) => [at * 60_000, 'fight', `Fight number ${at} starts.`]);
  const text = chaptersOf([...fights, [24_000_000, 'death', 'Tacha dies.']], 24_015_000);
  expect(text).toMatch(/^0:00 Session 1.*\n6:40:00 Tacha dies$/s);
});

test('a quiet evening is cut into three, and a few seconds have one line', () => {
  expect(chaptersOf([], 3_600_000)).toBe('0:00 Session 1\n15:00 The game goes on\n30:00 The game goes on');
  expect(chaptersOf([[12_000, 'death', 'Tacha dies.']], 12_000)).toBe('0:00 Session 1 · Tacha dies');
});
