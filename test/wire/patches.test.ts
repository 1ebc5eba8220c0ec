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

/** Lists within lists, whose items often keep their id and change their place. */
const listOf = (within) => fc.array(fc.record({ id: fc.nat(3), within }), { maxLength: 4 });
const nested = listOf(listOf(listOf(fc.nat(1))));

describe('a patch', () => {
  it.each([
    ['value', record],
    ['list of items with ids', nested],
  ])('turns any %s into any other, and leaves the first as it was', (_, value) => {
    fc.assert(
      fc.property(value, value, (before, after) => {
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

  it('finds an item by its id in a view that was made anew, even when the item has changed too', () => {
    const foe = (id, wounds = 0) => ({ id, name: `Crawler ${id}`, wounds });
    const before = { foes: [foe('1'), foe('2'), foe('3')] };
    const after = { foes: [foe('2'), foe('3', 1)] };
    const patch = patchBetween(before, after);
    expect(patch).toEqual([
      { at: ['foes', 'length'], is: 2 },
      { at: ['foes', 0], from: 1 },
      { at: ['foes', 1], from: 2 },
      { at: ['foes', 1, 'wounds'], is: 1 },
    ]);
    expect(patched(before, patch)).toStrictEqual(after);
  });
});
