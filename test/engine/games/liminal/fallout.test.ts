import { describe, expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { given } from '../../../support/given.ts';
import { cardIn, sidesIn, waiting, withAda } from './table.ts';

const bearing = (number, ...lines) => withAda(`fallout ${number} Ada`, ...lines);
const owed = (...lines) => withAda(...lines, 'stress Ada 4');

describe('a fallout', () => {
  test.each(['fallout 11', 'fallout threshold', 'fallout roll dice=11', 'roll dice=11'])(
    'comes by %s, as a card, a mark and a slot',
    (text) => {
      const table = owed();
      expect(cardIn(table.as('Ada', text))).toMatchObject({ title: 'Threshold', moment: 'fallout' });
      expect(waiting(table)).toEqual([]);
      table.gm('wait week');
      expect(table.values('Ada')).toMatchObject({ fallout: ['Threshold'], slots: 1 });
      expect(table.view('everyone').characters[0].widgets.at(-1).chips).toMatchObject([{ text: 'Threshold' }]);
      expect(table.refused('Ada', 'drop Threshold').message).toContain('for good');
    },
  );

  test.each([
    ['"Have You Been Replaced?"', 'Ada gains a fallout: Have You Been Replaced?'],
    ['threshold', 'Ada gains a fallout: Threshold.'],
  ])('ends its line with one stop: %s', (name, text) => {
    expect(cardIn(owed().as('Ada', `fallout ${name}`)).text).toBe(text);
  });

  test('comes once to a group, even when its bearer has gone', () => {
    const table = owed('fallout 11 Ben', 'remove Ben');
    expect(table.refused('Ada', 'fallout 11').message).toContain('Threshold is taken: it fell to Ben');
    expect(waiting(table)).toEqual(['fallout']);
    expect(table.prompts('Ada')[0].offers[0].fields[0].options.map(({ value }) => value)).not.toContain('11');
    expect(cardIn(table.as('Ada', 'fallout roll dice=11')).title).toBe('Neural Superposition');
  });

  test("may be the table's own", () => {
    const { initial, schema } = liminal.content.fallouts;
    const fallouts = [...initial, { number: 21, title: 'Static', text: 'Radios hiss your name.' }];
    const table = given(liminal, { content: { fallouts } }, 'add Ada');
    expect(cardIn(table.gm('fallout roll Ada dice=21'))).toMatchObject({
      title: 'Static',
      body: 'Radios hiss your name.',
    });
    expect(schema.safeParse([...initial, initial[0]]).success).toBe(false);
  });
});

describe('each of the twenty', () => {
  test.each([
    [1, 'rest Ada', '6', { hp: 6, maxHp: 6 }],
    [2, 'wait night', '5', { maxHp: 5 }],
    [2, 'rest Ada', '3', { maxHp: 4 }],
    [3, 'wait week', '6', { maxHp: 6 }],
    [5, 'invoke mirror world as=Ada', '4,5', { maxHp: 9 }],
    [6, 'indulge 6 as=Ada', '6,6,4', { ctrl: 16, maxCtrl: 16 }],
    [7, 'indulge hunger as=Ada', '6,6,1', { str: 13, maxStr: 13 }],
  ])('%i: after "%s", a roll of %s', (number, trigger, dice, values) => {
    const table = bearing(number);
    expect(waiting(table)).toEqual([]);
    table.gm(trigger);
    table.as('Ada', `roll dice=${dice}`);
    expect(table.values('Ada')).toMatchObject(values);
    table.attempt('gm', trigger);
    expect(waiting(table)).toEqual([]);
  });

  test('4 asks for three images after a week, once', () => {
    const table = bearing(4);
    expect([1, 2].map(() => table.gm('wait week').summary.includes('three images'))).toEqual([true, false]);
  });

  test('13 gives magic, whose first three spells cost d6, d4 and 1 stress', () => {
    const table = bearing(13, 'set Ada hp=20');
    const costs = [1, 2, 3, 4].map(() => {
      for (const text of ['prepare', 'cast']) table.as('Ada', text);
      const sides = waiting(table)[0] === 'harm' ? sidesIn(table.as('Ada', 'suffer dice=2')) : [];
      const lost = 20 - table.values('Ada').hp;
      for (const text of ['pass as=Ada', 'wait night']) table.gm(text);
      return [sides.flat(), lost];
    });
    expect(costs).toEqual([
      [[6], 2],
      [[4], 2],
      [[], 1],
      [[], 0],
    ]);
  });

  test('14 is a switch on its bearer’s phone alone', () => {
    const table = bearing(14, 'fear "deep water" as=Ada');
    const shown = (name) => JSON.stringify(table.view(name)).includes('Embody the fear: deep water');
    expect([shown('Ada'), shown('Ben')]).toEqual([true, false]);
  });

  test('16 reads as a pass, and every foe in sight saves against the stress', () => {
    const table = bearing(16, 'foe Cultist count=2', 'foe Ghost hidden', 'hurt Ada 5');
    expect(table.preview('Ada', 'roll').odds[0].chance).toBe(1);
    const saved = table.as('Ada', 'roll dice=20');
    expect(saved.rolls[0]).toMatchObject({ total: 20, outcome: 'success' });
    expect(saved.moments).not.toContain('failure');
    expect(['Cultist 1', 'Cultist 2', 'Ghost'].map((name) => waiting(table, name))).toEqual([['risk'], ['risk'], []]);
    for (const text of ['saves dice=10,11', 'roll as="Cultist 2" dice=2']) table.gm(text);
    expect(['Cultist 1', 'Cultist 2'].map((name) => table.values(name).hp)).toEqual([3, 1]);
  });

  test('18 rolls an omen, as a card and on the board', () => {
    const table = bearing(18);
    expect(cardIn(table.as('Ada', 'roll dice=13'))).toMatchObject({ title: 'Mirrors speak', moment: 'omen' });
    expect(JSON.stringify(table.view('everyone').board)).toContain('Mirrors speak');
  });
});
