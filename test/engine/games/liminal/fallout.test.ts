import { describe, expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { given } from '../../../support/given.ts';
import { cardIn, filling, sidesIn, waiting, withAda } from './table.ts';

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

  test("is the player's to take only when it is owed, and the GM's choice settles the debt", () => {
    expect(withAda().refused('Ada', 'fallout 11').code).toBe('no-prompt');
    expect(owed().refused('Ben', 'fallout 11 Ada').status).toBe(403);
    expect(owed().refused('Ada', 'fallout 21').code).toBe('unknown-fallout');
    expect(waiting(withAda('stress Ada 4', 'fallout 11 Ada'))).toEqual([]);
    expect(waiting(withAda('fallout Ada'))).toEqual(['fallout']);
  });

  test('comes once to a group, even when its bearer has gone', () => {
    const table = owed('fallout 11 Ben', 'remove Ben');
    expect(table.refused('Ada', 'fallout 11').message).toContain('Threshold is taken: it fell to Ben');
    expect(waiting(table)).toEqual(['fallout']);
    expect(table.prompts('Ada')[0].offers[0].fields[0].options.map(({ text }) => text)).not.toContain('11');
    expect(cardIn(table.as('Ada', 'fallout roll dice=11')).title).toBe('Neural Superposition');
  });

  test('10 and 20 repeat, and 18 comes once to a character', () => {
    const table = withAda(...[10, 10, 20, 20, 18].map((number) => `fallout ${number} Ada`), 'fallout 18 Ben');
    expect(table.values('Ada').slots).toBe(5);
    expect(table.refused('gm', 'fallout 18 Ada').message).toContain("Ada has Fate's Web already");
  });

  test('that the GM strikes out can be chosen again', () => {
    expect(bearing(11, 'set Ada fallout=none', 'fallout 11 Ben').values('Ben').fallout).toEqual(['Threshold']);
  });

  test('that does not fit prompts dropping something', () => {
    const table = withAda(...filling(10), 'fallout 11 Ada');
    expect(waiting(table)).toEqual(['drop']);
    table.as('Ada', 'drop "Brick 3"');
    expect([waiting(table), table.values('Ada').slots]).toEqual([[], 10]);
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

  test('3 waits for the whole week', () => {
    const table = bearing(3, ...Array(6).fill('wait night'));
    expect(waiting(table)).toEqual([]);
    table.gm('wait night');
    expect(waiting(table)).toEqual(['growth']);
  });

  test('4 asks for three images after a week, once', () => {
    const table = bearing(4);
    expect([1, 2].map(() => table.gm('wait week').summary.includes('three images'))).toEqual([true, false]);
  });

  test('6 and 7 are held against the current score, not the maximum', () => {
    expect(bearing(6, 'set Ada ctrl=5', 'indulge 6 as=Ada', 'grow as=Ada dice=3,3,3').values('Ada')).toMatchObject({
      ctrl: 9,
      maxCtrl: 14,
    });
  });

  test.each([6, 7])('%i deprives after a day without, until it is indulged', (number) => {
    const table = bearing(number, 'wait 23 hours');
    expect(table.values('Ada').deprived).toBe(false);
    table.gm('wait hour');
    expect(table.values('Ada').deprived).toBe(true);
    table.as('Ada', `indulge ${number}`);
    expect(table.values('Ada').deprived).toBe(false);
  });

  test('6 makes onlookers save or take d4 stress', () => {
    const table = bearing(6, 'indulge 6 Ben as=Ada', 'roll as=Ben dice=11');
    expect(sidesIn(table.as('Ben', 'suffer dice=3'))).toEqual([[4]]);
    expect(table.values('Ben').hp).toBe(2);
  });

  test('7 restores HP, and onlookers take d4 stress with no save', () => {
    const table = bearing(7, 'hurt Ada 3', 'indulge 7 Ben as=Ada');
    expect([table.values('Ada').hp, sidesIn(table.as('Ben', 'roll'))]).toEqual([4, [[4]]]);
  });

  test.each([
    [8, ['foe Imp hp=9', 'attack as=Ada dice=2'], 4, { maxStr: 16 }],
    [9, ['invoke 9 as=Ada'], 4, { maxCtrl: 18 }],
    [15, [], 6, { ctrl: 20, maxCtrl: 20 }],
  ])('%i grows only after a CTRL save', (number, trigger, sides, values) => {
    expect(waiting(bearing(number, ...trigger, 'save as=Ada dice=15'))).toEqual([]);
    const table = bearing(number, ...trigger, 'save as=Ada dice=14');
    expect(sidesIn(table.as('Ada', `grow dice=${sides}`))).toEqual([[sides]]);
    expect(table.values('Ada')).toMatchObject(values);
  });

  test('10 rolls a mutation', () => {
    expect(bearing(10, 'roll as=Ada dice=13').values('Ada').mutations).toEqual(['No shadow']);
  });

  test('11 calls for nothing', () => {
    expect(bearing(11).refused('Ada', 'invoke 11').code).toBe('nothing-to-invoke');
  });

  test('12 hinders DEX saves, and gives one vision a day', () => {
    const table = bearing(12, 'invoke 12 as=Ada');
    expect(table.as('Ada', 'roll dex dice=2,15').rolls[0].total).toBe(15);
    expect(sidesIn(table.as('Ada', 'roll str'))).toEqual([[20]]);
    expect(table.refused('Ada', 'invoke 12').status).toBe(409);
    table.gm('wait night');
    expect(table.as('Ada', 'invoke 12').summary).toContain('sees between worlds');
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

  test('14 costs d4 stress to resist', () => {
    expect(sidesIn(bearing(14, 'invoke 14 as=Ada').as('Ada', 'roll'))).toEqual([[4]]);
  });

  test('14 gives advantage to a save or an attack that embodies it, and to nobody else', () => {
    const table = bearing(14, 'foe Imp hp=30', 'foe The Dark', 'ask Ada ctrl');
    table.as('Ada', 'fear being watched');
    const saved = table.as('Ada', 'roll embody dice=19,3');
    expect(saved.rolls[0]).toMatchObject({ total: 3, outcome: 'success' });
    expect(saved.summary).toContain('fear: being watched · advantage');
    expect(sidesIn(table.as('Ada', 'roll str embody disadvantage'))).toEqual([[20]]);
    expect(table.as('Ada', 'attack Imp embody dice=1,4').rolls[0].total).toBe(4);
    expect(sidesIn(table.as('Ada', 'attack The Dark embody'))).toEqual([[4]]);
    for (const text of ['roll str embody', 'attack Imp embody', 'retreat embody', 'fear heights'])
      expect(table.refused('Ben', text).message).toBe('Ben is not Marked by Fear.');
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

  test('16 is not spent on a save that passes by itself', () => {
    const table = bearing(16, 'hurt Ada 5', 'roll as=Ada dice=2', 'hurt Ada 1');
    expect(waiting(table, 'Ben')).toEqual([]);
    expect(table.as('Ada', 'roll dice=20').summary).toContain('spews vermin');
  });

  test('6 unsettles a foe that is named as an onlooker', () => {
    expect(waiting(bearing(6, 'foe Cultist', 'indulge 6 Cultist as=Ada'), 'Cultist')).toEqual(['risk']);
  });

  test('16 turns one failed critical save into vermin, stress for the rest and 3d6 for CTRL', () => {
    const table = bearing(16, 'hurt Ada 5', 'roll as=Ada dice=20');
    expect(table.values('Ada').status).toBe('ok');
    for (const text of ['grow as=Ada dice=6,6,5', 'roll as=Ben dice=20']) table.gm(text);
    expect([table.values('Ada').maxCtrl, sidesIn(table.as('Ben', 'roll'))]).toEqual([17, [[6]]]);
    for (const text of ['hurt Ada 1', 'roll as=Ada dice=20']) table.gm(text);
    expect(table.values('Ada').status).toBe('dying');
  });

  test.each([
    ['1,1', 2],
    ['6,5', 11],
  ])('17 makes 2d6 the max HP, for better or worse: %s', (dice, hp) => {
    expect(bearing(17, `roll as=Ada dice=${dice}`).values('Ada')).toMatchObject({ hp, maxHp: hp });
  });

  test('18 rolls an omen, as a card and on the board', () => {
    const table = bearing(18);
    expect(cardIn(table.as('Ada', 'roll dice=13'))).toMatchObject({ title: 'Mirrors speak', moment: 'omen' });
    expect(JSON.stringify(table.view('everyone').board)).toContain('Mirrors speak');
  });

  test('19 attacks with a d8, and goes on through critical damage', () => {
    const table = bearing(19, 'foe Imp', 'hurt Ada 5');
    expect(table.as('Ada', 'roll dice=20').summary).toContain('maimed');
    expect(sidesIn(table.as('Ada', 'attack'))).toEqual([[8]]);
  });

  test('20 kills on the next failed critical save', () => {
    expect(bearing(20, 'hurt Ada 5', 'roll as=Ada dice=12').values('Ada').status).toBe('dead');
  });

  test('20, survived, adds its number to 3d6 for max HP, and is spent', () => {
    const table = bearing(20, 'fallout 20 Ada', 'hurt Ada 5', 'roll as=Ada dice=11', 'roll as=Ada dice=3,3,3');
    expect([table.values('Ada').maxHp, waiting(table)]).toEqual([11, []]);
    for (const text of ['set Ada hp=0', 'hurt Ada 1', 'roll as=Ada dice=20']) table.gm(text);
    expect(table.values('Ada').status).toBe('dying');
  });
});
