import { describe, expect, test } from 'vitest';
import { carried, pressed, sidesIn, waiting, withAda } from './table.ts';

const deprived = (table) => table.values('Ada').deprived;

describe('time', () => {
  test.each([
    [['wait 23 hours'], { day: 1, hour: 23 }],
    [['wait 23 hours', 'wait hour'], { day: 2, hour: 0 }],
    [['wait 6 hours', 'wait day'], { day: 2, hour: 6 }],
    [['wait 6 hours', 'wait night'], { day: 2, hour: 0 }],
    [['wait 22 hours', 'wait night'], { day: 2, hour: 6 }],
    [['wait 6 hours', 'wait week'], { day: 8, hour: 0 }],
  ])('%j comes to %j', (lines, values) => {
    expect(withAda(...lines).values()).toMatchObject(values);
  });

  test('is counted only in hours', () => {
    expect(withAda().refused('gm', 'wait 3 day').message).toBe('Wait one day at a time.');
  });

  test('brings a fatigue after a whole day of deprivation, and not at the turn of the day', () => {
    const table = withAda('wait 12 hours', 'deprive Ada', 'wait 23 hours');
    expect(table.values('Ada').fatigue).toBe(0);
    table.gm('wait hour');
    expect(table.values('Ada').fatigue).toBe(1);
  });
});

describe('the Horned Ring', () => {
  const worn = (...lines) =>
    withAda('set Ada hp=30', 'take Horned Ring as=Ada', 'use Horned Ring as=Ada', 'roll as=Ada dice=1', ...lines);

  test('deprives for twelve hours once it is taken off', () => {
    const table = worn('recharge Ring as=Ada', 'wait 11 hours');
    expect(deprived(table)).toBe(true);
    expect(table.gm('wait hour').summary).toContain('Ada is no longer deprived.');
    expect(table.values('Ada')).toMatchObject({ deprived: false, fatigue: 0 });
  });

  test("runs out by the form's twelve hours, or in a night, which then heals", () => {
    const table = worn('recharge Ring as=Ada');
    pressed(table, 'gm', 'wait', { span: ['12 hours'] });
    expect(deprived(table)).toBe(false);
    expect(worn('recharge Ring as=Ada', 'wait night').values('Ada')).toMatchObject({ hp: 30, fatigue: 0 });
  });

  test("does not end the Warden's own deprivation", () => {
    expect(deprived(worn('deprive Ada', 'recharge Ring as=Ada', 'wait 12 hours'))).toBe(true);
  });

  test('costs d6+1 stress for each hour that it is worn', () => {
    const table = worn('wait 2 hours');
    expect(waiting(table)).toEqual(['harm', 'harm']);
    table.as('Ada', 'roll dice=4');
    expect(table.values('Ada').hp).toBe(23);
    expect(waiting(worn('recharge Ring as=Ada', 'wait hour'))).toEqual([]);
  });

  test.each(['drop Ring as=Ada', 'give Ring to=Ben as=Ada', 'stow Ring as=Ada'])('is taken off by "%s"', (text) => {
    const table = worn('vehicle Van', text, 'wait hour');
    expect([deprived(table), table.state.prompts]).toEqual([true, []]);
  });

  test('is taken off for the night', () => {
    const table = worn('wait night', 'wait hour');
    expect([deprived(table), waiting(table)]).toEqual([false, []]);
  });
});

describe('Hunger', () => {
  const hungry = (...lines) => withAda('fallout 7 Ada', ...lines);

  test.each(['wait day', 'wait night', 'wait 24 hours'])('bites after "%s", with no fatigue yet', (text) => {
    expect(hungry(text).values('Ada')).toMatchObject({ deprived: true, fatigue: 0 });
  });

  test('counts from the last meal, and tires after a second day', () => {
    const table = hungry('wait 12 hours', 'indulge 7 as=Ada', 'wait 23 hours');
    expect(deprived(table)).toBe(false);
    for (const text of ['wait hour', 'wait day']) table.gm(text);
    expect(table.values('Ada')).toMatchObject({ deprived: true, fatigue: 1 });
  });

  test('does not spoil the night that it ends, nor a week of rest', () => {
    expect(hungry('hurt Ada 3', 'wait night').values('Ada').hp).toBe(4);
    expect(hungry('hurt Ada 3 str', 'wait day', 'wait week').values('Ada')).toMatchObject({ str: 12, deprived: false });
  });

  test("is ended by the Warden's word, while a meal leaves the Warden's deprivation", () => {
    expect(deprived(hungry('wait day', 'deprive Ada end', 'wait hour'))).toBe(false);
    expect(deprived(hungry('deprive Ada', 'wait day', 'indulge 7 as=Ada'))).toBe(true);
  });
});

describe('what a failed save leaves', () => {
  const dosed = (item, victim, face = 20, ...before) =>
    withAda(
      'foe Imp hp=9',
      `take ${item} as=Ada`,
      ...before,
      `use ${item} ${victim} as=Ada`,
      `roll as=${victim} dice=${face}`,
    );

  test('Tranquilizers put a foe out cold for an hour', () => {
    expect(dosed('Tranquilizers', 'Imp', 1).values('Imp').status).toBe('ok');
    const table = dosed('Tranquilizers', 'Imp', 20, 'round', 'round');
    table.gm('round');
    expect(table.refused('gm', 'attack Ada as=Imp').message).toBe('Imp is out cold.');
    expect(table.view('everyone').foes[0].status.text).toBe('Unconscious');
    table.gm('wait hour');
    expect(table.values('Imp').status).toBe('ok');
  });

  test('a character who is out cold does nothing, until an antitoxin or the Warden wakes them', () => {
    const table = dosed('Tranquilizers', 'Ben', 20, 'take Antitoxin as=Ada', 'take Stims as=Ben');
    for (const text of ['attack', 'rest', 'use Stims', 'take Pistol'])
      expect(table.refused('Ben', text).code).toBe('unable');
    pressed(table, 'Ada', 'use', { on: ['"Ben"'] });
    expect(table.values('Ben').status).toBe('ok');
    const other = dosed('Tranquilizers', 'Ben');
    other.gm('set Ben status=ok');
    expect(other.values('Ben').status).toBe('ok');
  });

  test('an antitoxin stops poison that has yet to be rolled', () => {
    const table = withAda('take Poison as=Ben', 'take Antitoxin as=Ada', 'ask Ada dex', 'use Poison Ada as=Ben');
    table.as('Ada', 'use Antitoxin');
    expect(waiting(table)).toEqual(['risk']);
  });

  test('a taser takes away the action of that round', () => {
    const table = dosed('Taser and mace', 'Imp', 20, 'round', 'round');
    expect(table.refused('gm', 'attack Ada as=Imp').message).toContain('stunned');
    table.gm('round');
    expect(table.gm('attack Ada as=Imp').rolls).toHaveLength(1);
  });

  test('a flashbang impairs attacks in that round and the next', () => {
    const table = dosed('Flashbang', 'Imp', 20, 'set Ada hp=30', 'round', 'round');
    const sides = [1, 2, 3].map(() => {
      const rolled = sidesIn(table.gm('attack Ada as=Imp'));
      table.gm('round');
      return rolled.flat();
    });
    expect(sides).toEqual([[4], [4], [6]]);
  });
});

describe('Stims', () => {
  const boosted = (...lines) => withAda('hurt Ada 4 dex', 'take Stims as=Ada', 'use Stims as=Ada dice=3', ...lines);

  test.each([
    [[], 8],
    [['rest Ada'], 5],
    [['wait hour'], 5],
    [['hurt Ada 2 dex', 'rest Ada'], 5],
    [['hurt Ada 4 dex', 'rest Ada'], 4],
    [['heal Ada'], 12],
    [['heal Ada', 'rest Ada'], 9],
    [['wait week'], 9],
    [['set Ada dex=7', 'rest Ada'], 7],
  ])('add 3 to a DEX of 5, which after %j is %i', (lines, dex) => {
    expect(boosted(...lines).values('Ada').dex).toBe(dex);
  });
});

describe('damage that goes on', () => {
  const hit = (item) =>
    withAda('foe Brute hp=30', `take ${item} as=Ada`, 'round', 'round', `attack ${item} as=Ada dice=2`);

  test.each([
    ['Molotov cocktail', 6],
    ['IED', 4],
    ['Acid', 4],
  ])('%s deals d%i in each round, until it is doused', (item, sides) => {
    const table = hit(item);
    for (const hp of [25, 22]) {
      table.gm('round');
      expect(sidesIn(table.gm('roll as=Brute dice=3'))).toEqual([[sides]]);
      expect(table.values('Brute').hp).toBe(hp);
    }
    pressed(table, 'gm', 'douse');
    table.gm('round');
    expect(waiting(table, 'Brute')).toEqual([]);
  });

  test('shows on the nameplate, and a player puts it out with their action', () => {
    const table = withAda(
      'take Molotov cocktail as=Ben',
      'round',
      'round',
      'attack Ada Molotov cocktail as=Ben dice=1',
    );
    expect(table.view('everyone').characters[0].widgets.at(-1).chips).toMatchObject([{ text: 'Fire d6' }]);
    pressed(table, 'Ada', 'douse');
    expect(table.view().characters[0].turn).toBe('done');
    table.gm('round');
    expect([waiting(table), table.refused('Ada', 'douse').code]).toEqual([[], 'not-burning']);
  });

  test.each(['round end', 'wait hour'])('does not outlast "%s"', (text) => {
    const table = hit('Acid');
    for (const each of [text, 'round']) table.gm(each);
    expect(waiting(table, 'Brute')).toEqual([]);
  });
});

test.each([
  ['enhanced', 12],
  ['impaired', 4],
])('a spell that is %s rolls a d%i', (manner, sides) => {
  const table = withAda('foe Imp', 'scroll Ada');
  expect(table.refused('Ada', `cast ${manner}`).code).toBe('missing-part');
  expect(sidesIn(pressed(table, 'Ada', 'cast', { victims: ['"Imp"'], manner: [manner] }))).toEqual([[sides]]);
});

describe('the Company Man', () => {
  const spell = 'attack Ada as="Company Man"';

  test('destroys a drone with each spell, and has none without one', () => {
    const table = withAda('set Ada hp=30', 'foe Company Man', 'foe Drone count=2', 'foe Cultist');
    const fallen = () => table.state.foes.filter(({ str }) => !str).map(({ name }) => name);
    expect(table.refused('gm', `${spell} through=Cultist`).code).toBe('no-drone');
    expect(sidesIn(pressed(table, 'gm', 'attack as="Company Man"', { through: ['through="Drone 2"'] }))).toEqual([[8]]);
    expect(fallen()).toEqual(['Drone 2']);
    table.gm(spell);
    expect([fallen(), table.refused('gm', spell).code]).toEqual([['Drone 1', 'Drone 2'], 'no-drone']);
    expect(sidesIn(pressed(table, 'gm', 'attack as="Company Man"'))).toEqual([[4]]);
  });

  test('heals from drones alone', () => {
    expect(withAda('foe Company Man', 'foe Witch').refused('gm', 'consume Witch as="Company Man"').code).toBe(
      'no-drone',
    );
  });
});

test('the illusions of the Frog-Men go through HP to CTRL', () => {
  const table = withAda('foe Frog-Men');
  pressed(table, 'gm', 'attack as="Frog-Men"', { weapon: ['"Illusion"'], dice: '6' });
  expect(table.values('Ada')).toMatchObject({ hp: 0, ctrl: 12, str: 12 });
});

test.each([
  [5, []],
  [6, ['pick']],
  [7, ['pick']],
])('a starting weapon of %i leaves %j waiting', (face, prompts) => {
  const table = withAda(
    'create Cleo',
    'keep as=Cleo',
    'story as=Cleo',
    `pack as=Cleo dice=1,1,1,1,1,1,1,1,${face},1,1,1,1`,
  );
  expect([waiting(table, 'Cleo'), carried(table, 'Cleo').includes('Improvised weapon')]).toEqual([prompts, face < 6]);
});
