import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toldApart } from '../../overlay/parts/told-apart.ts';

const cutTo = (most) => (text) => [text.length > most ? `${text.slice(0, most - 1)}…` : text];

test('answers that would be cut to the same words show where they differ', () => {
  const answers = ['Open the door to the cellar', 'Open the door to the attic', 'Run'];
  expect(toldApart(answers, cutTo(14)).flat()).toEqual(['Open…cellar', 'Open…attic', 'Run']);
  expect(toldApart(['Room-number-101', 'Room-number-102'], cutTo(8)).flat()).toEqual(['…1', '…2']);
  expect(toldApart(answers, cutTo(2))).toBeUndefined();
});

test('answers that differ never read the same', () => {
  const anyAnswer = fc
    .array(fc.constantFrom('open', 'the', 'door', 'doorway-to-the-cellar-1', 'doorway-to-the-cellar-2'), {
      minLength: 1,
    })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.uniqueArray(anyAnswer, { maxLength: 9 }), fc.integer({ min: 20, max: 40 }), (answers, most) => {
      expect(new Set(toldApart(answers, cutTo(most)).flat()).size).toBe(answers.length);
    }),
    { seed: 17, numRuns: 1000 },
  );
});
