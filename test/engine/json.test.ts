import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyOf, isSame, keeping } from '../../engine/play/json.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, '', '1'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'length', 'doom'), fc.option(tie('value'), { nil: undefined })),
  ),
}));
const readBack = (plain) => JSON.parse(JSON.stringify(plain));

it('a copy is what would be read back', () => {
  fc.assert(
    fc.property(value, (plain) => isDeepStrictEqual(copyOf(plain), readBack(plain))),
    { seed: 1, numRuns: 500 },
  );
});

it('a copy shares nothing, even with itself', () => {
  const wounds = [1];
  const copy = copyOf({ physical: wounds, mental: wounds });
  copy.physical.push(2);
  expect([wounds, copy.mental]).toEqual([[1], [1]]);
});

it('two values are the same when they would be read back the same', () => {
  const agrees = (one, other) => isSame(one, other) === isDeepStrictEqual(readBack(one), readBack(other));
  fc.assert(
    fc.property(value, value, (one, other) => agrees(one, other) && isSame(one, readBack(one))),
    { seed: 1, numRuns: 5000 },
  );
});

it('keeping gives the new value, whatever the old one was', () => {
  fc.assert(
    fc.property(value, value, (old, fresh) => isDeepStrictEqual(keeping(readBack(old), fresh), readBack(fresh))),
    { seed: 1, numRuns: 5000 },
  );
});

it('keeping takes over the parts that have not changed', () => {
  const old = { characters: [{ doom: 1 }, { doom: 2, wounds: [3] }] };
  const kept = keeping(old, { characters: [{ doom: 1 }, { doom: 3, wounds: [3] }] });
  expect(kept.characters[0]).toBe(old.characters[0]);
  expect(kept.characters[1].wounds).toBe(old.characters[1].wounds);
  expect(keeping(old, copyOf(old))).toBe(old);
});
