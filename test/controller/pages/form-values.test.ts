import { expect, test } from 'vitest';
import { afterTap, valuesFor } from '../../../controller/pages/offers/form-values.ts';

const [all, tacha, arduk] = [
  { label: 'All', value: 'all', alone: true },
  { label: 'Tacha', value: 'Tacha' },
  { label: 'Arduk', value: 'Arduk' },
];
const who = { id: 'who', label: 'Who', kind: 'choice', options: [all, tacha, arduk], several: true };
const rating = { id: 'vs', label: 'Rating', kind: 'number', min: 1, max: 6, initial: 2 };
const offer = (...fields) => ({ id: 'ask', label: 'Ask', move: { name: 'ask', args: {} }, fields });

test('picks carry over to another offer as far as they fit it', () => {
  expect(valuesFor(offer(who, rating), { who: ['Tacha', 'Gone'], vs: 9, label: 'Run' })).toEqual({
    who: ['Tacha'],
    vs: 6,
  });
  expect(valuesFor(offer({ ...who, several: false }), { who: ['Tacha', 'Arduk'] })).toEqual({ who: ['Tacha'] });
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

test('the first tap replaces a suggested target, and later taps add to it', () => {
  const aimed = { ...who, initial: ['Tacha'] };
  const untouched = valuesFor(offer(aimed), {}).who;
  expect(afterTap(aimed, untouched, arduk)).toEqual(['Arduk']);
  const confirmed = valuesFor(offer(aimed), { who: afterTap(aimed, untouched, tacha) }).who;
  expect(afterTap(aimed, confirmed, arduk)).toEqual(['Tacha', 'Arduk']);
});
