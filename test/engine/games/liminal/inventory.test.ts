import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { carried, filling, sidesIn, waiting, withAda } from './table.ts';

describe('ten slots', () => {
  test('a bulky thing takes two, a small one none, and a fatigue one', () => {
    const table = withAda('take Rifle as=Ada', 'take Ladder bulky as=Ada', 'take Coin small as=Ada', 'fatigue Ada');
    expect(table.values('Ada').slots).toBe(5);
  });

  test('filling the tenth means 0 HP, with no fallout', () => {
    const table = withAda(...filling(9));
    expect(table.values('Ada').hp).toBe(4);
    table.as('Ada', 'take Pistol');
    expect([table.values('Ada').hp, waiting(table)]).toEqual([0, []]);
    for (const text of ['drop pistol', 'rest']) table.as('Ada', text);
    expect(table.values('Ada').hp).toBe(4);
  });

  test.each(['take Rifle as=Ada', 'buy Rifle as=Ada', 'give Rifle to=Ada as=Ben'])(
    '"%s" is refused when it does not fit, and nothing changes',
    (text) => {
      const table = withAda(...filling(9), 'set Ada cash=999', 'take Rifle as=Ben');
      const before = table.state;
      expect(table.refused('gm', text).message).toBe('Rifle takes 2 slots, and Ada has 1 free. Drop something first.');
      expect(table.state).toBe(before);
    },
  );

  test('fatigue that does not fit prompts dropping things until it does, and cannot itself be dropped', () => {
    const table = withAda(...filling(10), 'fatigue Ada 2', 'drop "Brick 1" as=Ada');
    expect(waiting(table)).toEqual(['drop']);
    expect(['drop fatigue', 'roll'].map((text) => table.refused('Ada', text).code)).toEqual([
      'cannot-drop',
      'must-choose',
    ]);
    table.as('Ada', 'drop "Brick 2"');
    expect(waiting(table)).toEqual([]);
  });
});

describe('equipment', () => {
  test('is the only list of gear on the sheet', () => {
    const [{ details, sheet }] = withAda('take Pistol as=Ada').view('Ada').characters;
    expect(details[0]).toMatchObject({
      label: '1 of 10 slots',
      rows: [{ text: 'Pistol', detail: 'd6' }, { text: '$0' }],
    });
    expect(sheet.map(({ title }) => title)).not.toContain('Gear');
  });

  test('is bought at its price, and armour counts while it is carried', () => {
    const table = withAda('cash +1100 as=Ada', 'buy armored vest as=Ada');
    expect(table.values('Ada')).toMatchObject({ cash: 100, armor: 1 });
    expect(table.refused('Ada', 'buy Pistol').message).toBe('Pistol costs $200, and Ada has $100.');
    table.as('Ada', 'buy Pistol price=80');
    table.as('Ada', 'give vest to=Ben');
    expect([table.values('Ada').armor, table.values('Ben').armor, table.values('Ada').cash]).toEqual([0, 1, 20]);
  });

  test('a slip in a listed name is not taken for something new', () => {
    const table = withAda();
    expect(table.refused('Ada', 'take pistl').message).toContain('Did you mean Pistol?');
    expect(table.refused('Ada', 'drop Pistol').message).toBe('Ada has no Pistol.');
  });

  test("a weapon of the player's own rolls the die given", () => {
    expect(sidesIn(withAda('foe Imp', 'take Fire axe damage=8 bulky as=Ada').as('Ada', 'attack'))).toEqual([[8]]);
  });

  test.each([
    ['Taser and mace', 11, 'Stunned', ['Taser and mace']],
    ['Flashbang', 11, 'Blinded', []],
    ['Tranquilizers', 6, 'Passes out', []],
  ])('%s calls for a save', (item, target, verdict, left) => {
    const table = withAda('foe Imp dex=11 str=6', `take ${item} as=Ada`, `use ${item} Imp as=Ada`);
    expect(table.gm('roll as=Imp dice=12').beats).toMatchObject([{ target, verdict }]);
    expect(carried(table)).toEqual(left);
  });

  test('poison takes d20 STR', () => {
    const table = withAda('foe Imp armor=3', 'take Poison as=Ada', 'use Poison Imp as=Ada', 'roll as=Imp dice=7');
    expect(table.values('Imp')).toMatchObject({ hp: 3, str: 3 });
  });

  test('stims end critical damage, and add d4 DEX until a rest', () => {
    const table = withAda('take Stims as=Ada', 'hurt Ada 5', 'roll as=Ada dice=20', 'use Stims as=Ada dice=3');
    expect(table.values('Ada')).toMatchObject({ status: 'ok', dex: 12, maxDex: 9 });
    table.as('Ada', 'rest');
    expect(table.values('Ada').dex).toBe(9);
  });
});

describe('a vehicle', () => {
  test('holds what does not fit in the hands', () => {
    const table = withAda('vehicle Van', 'take Rifle as=Ada', 'stow Rifle as=Ada');
    expect(table.values('Ada').slots).toBe(0);
    table.as('Ben', 'fetch rifle from=van');
    expect(carried(table, 'Ben')).toEqual(['Rifle']);
  });

  test('is totaled at 0 HP, which hurts those in it', () => {
    const table = withAda('vehicle Van hp=8', 'crash Van Ada dice=5');
    expect([table.state.vehicles[0].hp, waiting(table)]).toEqual([3, []]);
    expect(table.gm('crash Van Ada impaired dice=4').moments).toContain('crash');
    expect([sidesIn(table.as('Ada', 'roll')), waiting(table, 'Ben')]).toEqual([[[6]], []]);
    expect(table.refused('gm', 'crash Van').code).toBe('totaled');
  });
});

test("the GM's view holds the equipment list once, and its shop buys for whoever is picked", () => {
  const table = withAda('set Ben cash=100');
  expect(JSON.stringify(table.view()).match(/Bolt cutters · /g)).toHaveLength(1);
  expect(JSON.stringify(table.view('Ada'))).toContain('Bolt cutters · ');
  const offer = (id) =>
    table
      .view()
      .panels.flatMap(({ offers }) => offers)
      .find((each) => each.id === id);
  table.gm(compose(offer('buy'), { owner: ['as="Ben"'], listing: ['"Bolt cutters"'] }));
  table.gm(compose(offer('relic'), { owner: ['as="Ben"'], relic: ['"Horned Ring"'] }));
  expect([carried(table, 'Ben'), table.values('Ben').cash]).toEqual([['Bolt cutters', 'Horned Ring'], 60]);
});
