import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { withRita } from './table.ts';

const offer = (table, id) => offersOf(table.view()).find((each) => each.id === id);

describe('game time', () => {
  test('may be given on the page', () => {
    const table = withRita();
    expect(table.gm(compose(offer(table, 'timed'), { minutes: 10 })).summary).toContain('10 minutes pass.');
    expect(table.values()).toMatchObject({ minute: 10, scene: 2 });
  });

  test("runs a Dire injury's hour out in two scenes, and the button asks first", () => {
    const table = withRita('injure Rita Dire');
    expect(offer(table, 'next').confirm).toBeUndefined();
    table.gm(offer(table, 'next').move);
    expect(table.values('Rita').status).toBe('wounded');
    expect(offer(table, 'next').confirm).toBe('This scene takes 30 minutes, and Rita will die untreated. Go on?');
    expect(table.gm(offer(table, 'next').move).moments).toContain('death');
  });
});

describe('strain in a narrative scene', () => {
  const straining = (...lines) => withRita('hurt Rita 2', 'strain as=Rita', ...lines);

  test('brings its injury after an action, however many scenes later', () => {
    const table = straining('scene', 'next');
    expect([table.waiting(), table.plate('Rita').status.text]).toEqual([[], 'Straining']);
    table.rita('roll wits 1');
    expect(table.waiting()).toEqual(['injury']);
  });
});
