import { describe, expect, test } from 'vitest';
import {
  afterTap,
  carriedTo,
  firstFault,
  unfinishedPair,
  valuesFor,
} from '../../../controller/pages/offers/form-values.ts';
import { withChoicesKept } from '../../../controller/pages/offers/kept-choices.ts';
import { compose } from '../../../engine/screen/compose.ts';

const [all, tacha, arduk] = [
  { label: 'All', value: 'all', alone: true },
  { label: 'Tacha', value: 'Tacha' },
  { label: 'Arduk', value: 'Arduk' },
];
const who = { id: 'who', label: 'Who', kind: 'choice', options: [all, tacha, arduk], several: true };
const rating = { id: 'vs', label: 'Rating', kind: 'number', min: 1, max: 6, initial: 2 };
const offer = (...fields) => ({ id: 'ask', label: 'Ask', move: { name: 'ask', args: {} }, fields });

test('picks carry over to another offer only where they suit it as they are', () => {
  const picks = { who: ['Tacha', 'Arduk'], vs: 4, label: 'Run' };
  expect(carriedTo(offer(who, rating), picks)).toEqual({ who: ['Tacha', 'Arduk'], vs: 4 });
  expect(carriedTo(offer({ ...who, several: false }, rating), { ...picks, vs: 9 })).toEqual({});
});

test.each([0, 25, 1.5])('the number %d is kept as it was typed, and is a fault', (vs) => {
  const values = valuesFor(offer(rating), { vs });
  expect([values.vs, firstFault(offer(rating), values)]).toEqual([vs, '“Rating” takes a whole number from 1 to 6.']);
});

describe('when the table changes under an open form', () => {
  const first = offer({ ...who, options: [tacha, arduk], initial: ['Tacha'] });
  const shown = (now, values = {}) => {
    const kept = withChoicesKept(now, first, { values, choices: [] });
    return [valuesFor(kept, values).who, firstFault(kept, valuesFor(kept, values))];
  };
  const gone = (name) => expect.stringContaining(`${name} can no longer be picked`);

  test('a new suggestion is not taken', () => {
    expect(shown(offer({ ...who, initial: ['Arduk'] }))).toEqual([['Tacha'], undefined]);
  });

  test('a suggestion or a pick that has gone stays, as a fault', () => {
    expect(shown(offer({ ...who, options: [arduk], initial: ['Arduk'] }))).toEqual([['Tacha'], gone('Tacha')]);
    expect(shown(offer({ ...who, options: [tacha] }), { who: ['Tacha', 'Arduk'] })).toEqual([
      ['Tacha', 'Arduk'],
      gone('Arduk'),
    ]);
  });

  test('so it does when its whole field has gone, until it is cleared', () => {
    expect(shown(offer(rating))).toEqual([['Tacha'], gone('Tacha')]);
    expect(shown(offer(rating), { who: [] })).toEqual([undefined, undefined]);
  });

  test('a choice that is new starts with nothing picked', () => {
    const kept = withChoicesKept(first, offer(rating), { values: {}, choices: [] });
    expect(compose(kept).missing.id).toBe('who');
  });
});

test('a correction sends only what was changed, and never drops an emptied field unseen', () => {
  const stealth = { ...rating, id: 'stealth', pair: { part: 'specialties', name: 'stealth' }, emptied: 0 };
  const correction = { ...offer({ ...rating, optional: true }, stealth), corrects: true };
  expect(compose(correction, { vs: 3 }).move.args).toEqual({ vs: 3 });
  expect(compose(correction, { stealth: null }).move.args).toEqual({ specialties: { stealth: 0 } });
  expect(compose(correction, { vs: null }).missing.id).toBe('vs');
});

test('a pick of another kind, or of options that are gone, gives way to the initial one', () => {
  expect(valuesFor(offer({ ...who, initial: ['all'] }, rating), { who: ['Gone'], vs: 'four' })).toEqual({
    who: ['all'],
    vs: 2,
  });
});

test('dice that have left the pool are no longer taken', () => {
  const pool = { id: 'dice', label: 'Dice', kind: 'pool', ordinary: 2, horror: 0 };
  expect(valuesFor(offer(pool), { dice: { ordinary: 4, horror: 1 } })).toEqual({ dice: { ordinary: 2, horror: 0 } });
});

test('"All" stands alone among several', () => {
  expect(afterTap(who, ['Tacha'], arduk)).toEqual(['Tacha', 'Arduk']);
  expect(afterTap(who, ['Tacha', 'Arduk'], all)).toEqual(['all']);
  expect(afterTap(who, ['all'], tacha)).toEqual(['Tacha']);
});

test('a second tap takes a pick back, unless one is needed', () => {
  const one = { ...who, several: false };
  expect(afterTap(one, ['Tacha'], tacha)).toEqual(['Tacha']);
  expect(afterTap({ ...one, optional: true }, ['Tacha'], tacha)).toEqual([]);
});

test('a tap on another target means that one instead, unless several are asked for', () => {
  const aimed = { ...who, initial: ['Tacha'] };
  expect(afterTap(aimed, ['Tacha'], arduk)).toEqual(['Arduk']);
  expect(afterTap(aimed, ['Arduk'], tacha)).toEqual(['Tacha']);
  expect(afterTap(aimed, ['Tacha'], arduk, true)).toEqual(['Tacha', 'Arduk']);
});

test.each([
  ['stealth, lockpicking 4', '“stealth” needs a plain number after it, such as 4.'],
  ['occult lore +1', '“occult lore +1” needs a plain number after it, such as 4.'],
  ['4 stealth', 'The 4 needs a name before it.'],
  ['Lock picking, 4; charm=2 guns3', undefined],
])('the specialties "%s" are never guessed at', (specialties, fault) => {
  const form = offer({ id: 'specialties', kind: 'text', format: 'pairs' });
  expect(unfinishedPair(form, { specialties })).toBe(fault);
});
