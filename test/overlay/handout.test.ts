import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { SMALLEST } from '../../overlay/draw/fonts.ts';
import { lineBreaker } from '../../overlay/draw/page-lines.ts';
import { LEADING, sheetIn } from '../../overlay/parts/handout/sheet.ts';
import { overlap } from '../../overlay/places/rects.ts';

// Pixi asks for a `navigator`. Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

// Node has no canvas to measure with, so here every letter is half as wide as it is high.
beforeAll(() => {
  const ruler = {
    font: '',
    measureText: (text) => ({ width: (text.length * Number(/([\d.]+)px/.exec(ruler.font)[1])) / 2 }),
  };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => ruler }) });
  return () => vi.unstubAllGlobals();
});

const size = (least, most) =>
  fc.record({ width: fc.integer({ min: least, max: most }), height: fc.integer({ min: least, max: most }) });
const anyText = fc
  .array(fc.constantFrom('a ', 'key ', 'wallpaper ', '\n', '\n\n\n', '\r\n', '\t', '鍵は揺り籠の下', 'W'.repeat(70)), {
    maxLength: 400,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));
const lettersOf = (text) => text.replace(/\s/g, '');

test('in any room, every letter of a handout is on some page, at a readable size and clear of its picture', () => {
  const anyTitle = fc.constantFrom(
    'Key',
    'A letter that was found nailed to the door of the chapel on the last night of 1921',
  );
  const words = fc.oneof(
    anyText,
    anyText.map((text) => text.slice(0, 60)),
    fc.constant(''),
  );
  fc.assert(
    fc.property(
      anyTitle,
      words,
      fc.option(size(1, 1600), { nil: undefined }),
      size(240, 1040),
      (title, text, picture, room) => {
        const { width, height, body } = sheetIn({ title, breakLines: lineBreaker(text), picture }, room);
        expect(Math.max(width - room.width, height - room.height)).toBeLessThan(0.01);
        expect(body.text.size).toBeGreaterThanOrEqual(SMALLEST);
        expect(lettersOf(body.pages.flatMap(({ lines }) => lines.map((line) => line.text)).join(''))).toBe(
          lettersOf(text),
        );
        expect(body.pages[0].picture !== undefined).toBe(picture !== undefined);
        for (const page of body.pages) {
          const widest = Math.max(0, ...page.lines.map((line) => line.width));
          const column = { ...body.text, width: widest, height: page.lines.length * body.text.size * LEADING };
          for (const { x, y, ...box } of [column, page.picture ?? column]) {
            expect(Math.min(x, y)).toBeGreaterThan(-0.01);
            expect(Math.max(body.x + x + box.width - width, body.y + y + box.height - height)).toBeLessThan(0);
          }
          expect(page.picture !== undefined && overlap(page.picture, column)).toBe(false);
        }
      },
    ),
    { seed: 18, numRuns: 200 },
  );
});

test('a note keeps its own line breaks, and several empty lines are one', () => {
  const breakLines = lineBreaker('Do not let her sing.\r\n\r\n\r\nThe key is beneath the crib.');
  const { pages } = sheetIn({ title: 'A note', breakLines }, { width: 560, height: 420 }).body;
  expect(pages.map(({ lines }) => lines.map(({ text }) => text))).toEqual([
    ['Do not let her sing.', '', 'The key is beneath the crib.'],
  ]);
});
