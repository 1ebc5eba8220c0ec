import { describe, expect, test } from 'vitest';
import { cardIn, carried, filling, sidesIn, waiting, withAda } from './table.ts';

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

  test('needs magic and an empty slot, and is made once a day', () => {
    expect(withAda().refused('Ada', 'prepare').code).toBe('no-magic');
    expect(withAda('set Ada magic=yes', ...filling(10)).refused('Ada', 'prepare').code).toBe('no-room');
    expect(witch().refused('Ada', 'prepare').code).toBe('spell-made');
    expect(waiting(witch('wait night'))).toEqual(['spell']);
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
    [[], 'cast', ['retain']],
    [[], 'cast danger', ['casting', 'retain']],
    [['deprive Ada'], 'cast', ['casting', 'retain']],
    [['round', 'round'], 'cast', ['casting', 'retain']],
  ])('after %j, "%s" prompts %j', (lines, text, prompts) => {
    expect(waiting(witch(...lines, `${text} as=Ada`))).toEqual(prompts);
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

  test('deals d8 to one, or d6 to each', () => {
    const cast = (text) => sidesIn(witch('foe Imp count=2').as('Ada', text));
    expect([cast('cast animating altar Imp 1'), cast('cast all')]).toEqual([[[8]], [[6], [6]]]);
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

  test('comes from the GM, and may be their own', () => {
    expect(withAda().refused('Ada', 'take Horned Ring').status).toBe(403);
    const table = holding('Wet Key charges=2', 'use Wet Key as=Ada', 'use wet key as=Ada');
    expect(table.refused('Ada', 'use Wet Key').code).toBe('no-charges');
    table.as('Ada', 'recharge Wet Key');
    expect(table.refused('Ada', 'recharge Wet Key').code).toBe('fully-charged');
  });

  test('the Extractor starts empty, and risks d4 stress', () => {
    const table = holding('Extractor');
    expect(table.refused('Ada', 'use Extractor').message).toContain('To recharge it');
    for (const text of ['recharge Extractor', 'roll dice=20']) table.as('Ada', text);
    expect(sidesIn(table.as('Ada', 'roll'))).toEqual([[4]]);
  });

  test('the Blade of Silence takes d6 in blood, past armour', () => {
    expect(
      holding('Blade of Silence', 'set Ada armor=3', 'use Blade of Silence as=Ada', 'roll as=Ada dice=3').values('Ada')
        .hp,
    ).toBe(1);
  });

  test('the White Blade deals the best of 2d6 as stress, three times', () => {
    const blow = 'attack White Blade of Moonbone as=Ada dice=2,5';
    const table = holding('White Blade of Moonbone', 'foe Brute hp=12 armor=3', blow, blow, blow);
    expect(table.values('Brute')).toMatchObject({ hp: 0, ctrl: 7, str: 10 });
    expect(table.refused('gm', blow).code).toBe('no-charges');
  });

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

  test('the Guide costs d6 stress a reading, and the Ring d6+1 and then deprivation', () => {
    const guide = 'An Anatomical Guide to Memory';
    expect(holding(guide, `use ${guide} as=Ada`, 'roll as=Ada dice=2').values('Ada').hp).toBe(2);
    const table = holding('Horned Ring', 'use Horned Ring as=Ada', 'roll as=Ada dice=2', 'recharge Ring as=Ada');
    expect(table.values('Ada')).toMatchObject({ hp: 1, deprived: true });
  });

  test('the Black Flame deals d6 stress, and takes d4 DEX from its wielder', () => {
    const flame = 'Instrument of the Black Flame';
    const table = holding(flame, 'foe Imp hp=1', `attack ${flame} as=Ada dice=6`, 'roll as=Ada dice=4');
    expect([table.values('Imp').ctrl, table.values('Ada').dex, table.values('Ada').hp]).toEqual([5, 5, 4]);
  });
});
