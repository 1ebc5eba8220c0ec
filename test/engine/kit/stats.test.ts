import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { stat, stats, yesNoStat } from '../../../engine/kit/stats.ts';
import { offer } from '../../../engine/parts/offer.ts';
import { compose } from '../../../engine/screen/compose.ts';

const STATS = stats({
  wits: stat({ label: 'Wits', initial: 3, min: 1, max: 50, usual: { min: 2, max: 6 }, look: 'row' }),
  luck: stat({ label: 'Luck', initial: 0, min: 0, max: 9, widget: 'tally', tone: 'good' }),
  brave: yesNoStat({ label: 'Never flees' }),
});

const editForm = (holder) =>
  offer({ name: 'set', parts: STATS.parts }, { label: 'Edit', fields: STATS.fields(holder) });
const takes = (part, value) => part.schema.safeParse(value).success;

describe('a stored state', () => {
  const schema = z.object(STATS.shape);

  test('that lacks a stat opens with its initial value', () => {
    expect(schema.parse({ wits: 5 })).toEqual({ wits: 5, luck: 0, brave: false });
  });

  test('may hold more than can be typed, but not less than the least', () => {
    expect(schema.parse({ luck: 12 }).luck).toBe(12);
    expect(schema.safeParse({ luck: -1 }).success).toBe(false);
  });
});

test('a newcomer is held to the usual range, and a correction may go further', () => {
  const values = [0, 1, 2, 6, 7, 50, 51];
  expect(values.filter((value) => takes(STATS.startingParts.wits, value))).toEqual([2, 6]);
  expect(values.filter((value) => takes(STATS.parts.wits, value))).toEqual([1, 2, 6, 7, 50]);
});

test('a newcomer has what was given, and otherwise the initial values', () => {
  expect(STATS.starting({ luck: 2, wits: undefined, name: 'Ada' })).toEqual({ wits: 3, luck: 2, brave: false });
});

test('a correction changes only what was given, even to 0 or to no', () => {
  const holder = { wits: 5, luck: 4, brave: true };
  STATS.set(holder, { wits: undefined, luck: 0, brave: false, name: 'Ada' });
  expect(holder).toEqual({ wits: 5, luck: 0, brave: false });
});

describe('a form', () => {
  test("starts at the holder's values, or at the initial ones", () => {
    const holder = { wits: 5, luck: 4, brave: true };
    expect(editForm(holder).fields).toMatchObject([
      { id: 'wits', label: 'Wits', min: 2, max: 6, look: 'row' },
      { id: 'luck', label: 'Luck', min: 0, max: 9 },
      { id: 'brave', label: 'Never flees' },
    ]);
    expect(compose(editForm(holder)).move.args).toEqual(holder);
    expect(compose(editForm()).move.args).toEqual({ wits: 3, luck: 0, brave: false });
  });

  test('keeps an unusual value, and shows it on a stepper', () => {
    const [field] = editForm({ wits: 40, luck: 0, brave: false }).fields;
    expect(field).toMatchObject({ initial: 40, min: 2, max: 40, look: undefined });
  });

  test('leaves out a value that the rules took past what can be typed', () => {
    expect(compose(editForm({ wits: 3, luck: 12, brave: false })).move.args).toEqual({ wits: 3, brave: false });
  });
});

describe('a plate', () => {
  test('shows only the stats that declare a widget, and so do its values', () => {
    const holder = { wits: 5, luck: 4, brave: true };
    expect(STATS.widgets(holder, (key) => ({ id: key }))).toEqual([
      { kind: 'tally', id: 'luck', label: 'Luck', tone: 'good', value: 4, edit: { id: 'luck' } },
    ]);
    expect(STATS.shownValues(holder)).toEqual({ luck: 4 });
  });

  test.each([
    ['chip', 3, { kind: 'chips', chips: [{ text: 'Grit 3' }] }],
    ['meter', 3, { kind: 'meter', value: 3, max: 6, look: 'cells' }],
    ['meter', 20, { kind: 'meter', value: 20, max: 20, look: 'bar' }],
  ])('shows a %s at %i', (widget, grit, shown) => {
    const declared = stats({ grit: stat({ label: 'Grit', initial: 0, min: 0, max: 6, widget }) });
    expect(declared.widgets({ grit })).toMatchObject([shown]);
  });
});
