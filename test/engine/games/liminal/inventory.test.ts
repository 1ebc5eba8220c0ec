import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { carried, filling, idOf, sidesIn, waiting, withAda } from './table.ts';

describe('ten slots', () => {
  test.each(['take Rifle as=Ada', 'buy Rifle as=Ada', 'give Rifle to=Ada as=Ben'])(
    '"%s" is refused when it does not fit, and nothing changes',
    (text) => {
      const table = withAda(...filling(9), 'set Ada cash=999', 'take Rifle as=Ben');
      const before = table.state;
      expect(table.refused('gm', text).message).toBe('Rifle takes 2 slots, and Ada has 1 free. Drop something first.');
      expect(table.state).toBe(before);
    },
  );
});

describe('equipment', () => {
  test('is the only list of gear on the sheet', () => {
    const [{ details, sheet }] = withAda('take Pistol as=Ada').view('Ada').characters;
    expect(details[0]).toMatchObject({
      label: '1 of 10 slots',
      rows: [{ text: 'Pistol', detail: 'd6' }, { text: 'Free slots', detail: '9' }, { text: '$0' }],
    });
    expect(sheet.map(({ title }) => title)).not.toContain('Gear');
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
  expect(JSON.stringify(table.view('Ben'))).toContain('Bolt cutters · ');
  const offer = (id) =>
    table
      .view()
      .panels.flatMap(({ offers }) => offers)
      .find((each) => each.id === id);
  table.gm(compose(offer('buy'), { as: [idOf(table, 'Ben')], item: ['Bolt cutters'] }));
  table.gm(compose(offer('relic'), { as: [idOf(table, 'Ben')], item: ['Horned Ring'] }));
  expect([carried(table, 'Ben'), table.values('Ben').cash]).toEqual([['Bolt cutters', 'Horned Ring'], 60]);
});
