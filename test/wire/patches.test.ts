import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { patchBetween, patched } from '../../wire/patches.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and few values, so that two of them often have parts in common. */
const { record } = fc.letrec((tie) => ({
  part: fc.oneof({ maxDepth: 4 }, fc.constantFrom(0, 1, '', 'a', false, null), tie('list'), tie('record')),
  list: fc.array(tie('part'), { maxLength: 4 }),
  record: fc.dictionary(fc.constantFrom('id', 'length', 'a', 'b'), fc.option(tie('part'), { nil: undefined })),
}));

describe('a patch', () => {
  it('turns any value into any other, and leaves the first as it was', () => {
    fc.assert(
      fc.property(record, record, (before, after) => {
        const shown = sent(before);
        expect(patched(shown, sent(patchBetween(before, after)))).toStrictEqual(sent(after));
        expect(shown).toStrictEqual(sent(before));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('holds only what changed, and names the place that an item moved from', () => {
    const [first, second, third] = ['1', '2', '3'].map((id) => ({ id, title: 'The house offers its help' }));
    const before = { doom: 1, waiting: 'temptation', theme: { ink: 'bone' }, prompts: [first, second] };
    const after = { doom: 2, theme: { ink: 'bone' }, prompts: [second, third] };
    const patch = sent(patchBetween(before, after));
    expect(patch).toEqual([
      { at: ['doom'], is: 2 },
      { at: ['prompts', 0], from: 1 },
      { at: ['prompts', 1], is: third },
      { at: ['waiting'] },
    ]);
    expect(patched(before, patch)).toStrictEqual(after);
  });
});
