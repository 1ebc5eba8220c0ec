import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTES, readable } from '../../wire/palettes.ts';

/** WCAG 2's relative luminance, worked out apart from the library. */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const colour = fc.oneof(
  fc.constantFrom('#ffffff', '#000000', '#0000ff', '#777777'),
  fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`),
);
const palette = fc.record(Object.fromEntries(Object.keys(PALETTES.gothic).map((name) => [name, colour])));

test('whatever a show picks, every tone is light on both dark grounds, and then stays as it is', () => {
  const property = fc.property(palette, fc.constantFrom(4.5, 5.4), (picked, least) => {
    const shown = readable(picked, least);
    const { ground, panel, edge, ...tones } = shown;
    for (const behind of [ground, panel]) {
      expect(luminance(behind)).toBeLessThan(0.04);
      for (const tone of Object.values(tones))
        expect((luminance(tone) + 0.05) / (luminance(behind) + 0.05)).toBeGreaterThanOrEqual(least);
    }
    expect(edge).toBe(picked.edge);
    expect(readable(shown, least)).toEqual(shown);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a readable colour is kept exactly, and a dark one keeps its hue', () => {
  expect(readable({ ...PALETTES.woodcut, accent: '#ff6a2b' })).toEqual({ ...PALETTES.woodcut, accent: '#ff6a2b' });
  expect(readable({ ...PALETTES.gothic, accent: '#000040' }).accent).toMatch(/^#(..)\1ff$/);
});
