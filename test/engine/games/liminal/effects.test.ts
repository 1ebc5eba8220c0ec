import { describe, expect, test } from 'vitest';
import { carried, idOf, pressed, sidesIn, waiting, withAda } from './table.ts';

const deprived = (table) => table.values('Ada').deprived;

describe('the Horned Ring', () => {
  const worn = (...lines) =>
    withAda('set Ada hp=30', 'take Horned Ring as=Ada', 'use Horned Ring as=Ada', 'roll as=Ada dice=1', ...lines);

  test("runs out by the form's twelve hours, or in a night, which then heals", () => {
    const table = worn('recharge Ring as=Ada');
    pressed(table, 'gm', 'wait', { span: [{ span: 'hour', hours: 12 }] });
    expect(deprived(table)).toBe(false);
    expect(worn('recharge Ring as=Ada', 'wait night').values('Ada')).toMatchObject({ hp: 30, fatigue: 0 });
  });

  test.each(['drop Ring as=Ada', 'give Ring to=Ben as=Ada', 'stow Ring as=Ada'])('is taken off by "%s"', (text) => {
    const table = worn('vehicle Van', text, 'wait hour');
    expect([deprived(table), table.state.prompts]).toEqual([true, []]);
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
    pressed(table, 'Ada', 'use', { targets: [idOf(table, 'Ben')] });
    expect(table.values('Ben').status).toBe('ok');
    const other = dosed('Tranquilizers', 'Ben');
    other.gm('set Ben status=ok');
    expect(other.values('Ben').status).toBe('ok');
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
});

test.each([
  ['enhanced', 12],
  ['impaired', 4],
])('a spell that is %s rolls a d%i', (manner, sides) => {
  const table = withAda('foe Imp', 'scroll Ada');
  expect(table.refused('Ada', `cast ${manner}`).code).toBe('missing-part');
  expect(sidesIn(pressed(table, 'Ada', 'cast-to-hurt', { manner: [{ [manner]: true }] }))).toEqual([[sides]]);
});

describe('the Company Man', () => {
  const spell = 'attack Ada as="Company Man"';

  test('destroys a drone with each spell, and has none without one', () => {
    const table = withAda('set Ada hp=30', 'foe Company Man', 'foe Drone count=2', 'foe Cultist');
    const fallen = () => table.state.foes.filter(({ str }) => !str).map(({ name }) => name);
    expect(table.refused('gm', `${spell} through=Cultist`).code).toBe('no-drone');
    expect(sidesIn(pressed(table, 'gm', 'attack', { through: [idOf(table, 'Drone 2')] }, 'Company Man'))).toEqual([
      [8],
    ]);
    expect(fallen()).toEqual(['Drone 2']);
    table.gm(spell);
    expect([fallen(), table.refused('gm', spell).code]).toEqual([['Drone 1', 'Drone 2'], 'no-drone']);
    expect(sidesIn(pressed(table, 'gm', 'attack', {}, 'Company Man'))).toEqual([[4]]);
  });
});

test('the illusions of the Frog-Men go through HP to CTRL', () => {
  const table = withAda('foe Frog-Men');
  pressed(table, 'gm', 'attack', { weapon: [{ weapons: ['Illusion'] }], dice: '6' }, 'Frog-Men');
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
