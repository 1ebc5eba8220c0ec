import { describe, expect, test } from 'vitest';
import { cardIn, carried, sidesIn, waiting, withAda } from './table.ts';

const SPELL = 'Animating Altar';
const witch = (...lines) => withAda('set Ada magic=yes', 'prepare as=Ada dice=1,1,1,1,1,1', ...lines);

describe('a spell', () => {
  test.each([
    ['1,3,1,1,1,1', SPELL],
    ['1,4,6,3,6,6', 'Void Web'],
    ['6,6,4,6,1,2', 'Mind Reading Chaos'],
  ])('is named by formula and words: %s is %s', (dice, title) => {
    const table = withAda('set Ada magic=yes');
    expect(cardIn(table.as('Ada', `roll dice=${dice}`))).toMatchObject({ title, moment: 'spell' });
    expect([carried(table), table.values('Ada').slots]).toEqual([[title], 1]);
  });

  test('leaves its slot when cast, and can be copied on the next day alone', () => {
    const lost = ['cast as=Ada', 'pass as=Ada', 'wait night'];
    expect(carried(witch(...lost))).toEqual([]);
    expect(carried(witch(...lost, `prepare ${SPELL} as=Ada`))).toEqual([SPELL]);
    expect(witch(...lost, 'wait night').refused('Ada', `prepare ${SPELL}`).code).toBe('not-lost');
  });

  test('is retained by a CTRL save, for a fatigue', () => {
    const table = witch('cast as=Ada', 'roll as=Ada dice=14');
    expect([carried(table), table.values('Ada').fatigue]).toEqual([[SPELL], 1]);
  });

  test('is lost if that fails, and its caster mutates', () => {
    const table = witch('cast as=Ada', 'roll as=Ada dice=15');
    expect(cardIn(table.as('Ada', 'mutate dice=8')).title).toBe('Forked tongue');
    expect([carried(table), table.values('Ada').fatigue]).toEqual([[], 0]);
  });

  test.each([
    ['stress', ['harm', 'retain'], {}],
    ['injury', ['harm', 'retain'], {}],
    ['mutation', ['mutation', 'retain'], {}],
    ['omen', ['omen', 'retain'], {}],
    ['fatigue', ['retain'], { fatigue: 1 }],
    ['death', [], { status: 'dead' }],
  ])('that gets loose costs what the Warden says: %s', (cost, prompts, values) => {
    const table = witch('cast danger as=Ada', 'roll as=Ada dice=20');
    expect(table.view('Ada').prompts[0].offers).toEqual([]);
    expect(table.view().prompts[0].offers).toMatchObject([{ id: 'backlash' }]);
    table.gm(`backlash ${cost} as=Ada`);
    expect(waiting(table)).toEqual(prompts);
    expect(table.values('Ada')).toMatchObject(values);
  });

  test('players cannot roll mutations or omens unasked', () => {
    for (const text of ['mutate', 'omen', 'mutate Ben']) withAda().refused('Ada', text);
    expect(withAda('mutate Ben dice=5', 'omen dice=14').values()).toMatchObject({ omens: ['No stars'] });
  });
});

test('a scroll takes no slot, needs no magic, is read once, and risks d4 stress', () => {
  const table = withAda('scroll Ada dice=1,1,1,1,1,1');
  expect([carried(table), table.values('Ada').slots]).toEqual([[SPELL], 0]);
  for (const text of ['cast', 'roll dice=15']) table.as('Ada', text);
  expect(sidesIn(table.as('Ada', 'roll dice=1'))).toEqual([[4]]);
  expect([carried(table), waiting(table), table.values('Ada').fatigue]).toEqual([[], [], 0]);
});

describe('a relic', () => {
  const holding = (relic, ...lines) => withAda(`take ${relic} as=Ada`, ...lines);

  test('the Stone of Behrit cancels critical damage; each recharge mutates, and the third brings an omen', () => {
    const table = holding('Stone of Behrit', 'set Ada hp=0');
    const prices = [1, 2, 3].map(() => {
      for (const text of ['hurt Ada 1', 'roll as=Ada dice=20', 'recharge Stone as=Ada']) table.gm(text);
      const due = waiting(table);
      for (const _ of due) table.as('Ada', 'roll');
      return due;
    });
    expect(prices).toEqual([['mutation'], ['mutation'], ['mutation', 'omen']]);
    expect(table.values('Ada').status).toBe('ok');
  });
});
