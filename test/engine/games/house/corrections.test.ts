import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';

const ann = (table) => table.view().characters[0];
const editRatings = (table) => ann(table).offers.find(({ id }) => id === 'edit');
const bodyChips = (table) => ann(table).widgets[0].chips;

describe('Edit Ratings', () => {
  test.each(['mind', 'physical', 'secret doors', 'lock picking', 'first aid', 'body language'])(
    'takes "%s" as a specialty, and nothing else',
    (name) => {
      const table = given(house, 'add Ann rating=3');
      const before = table.state.characters[0];
      const entry = table.gm(compose(editRatings(table), { specialties: `${name} 4` }));
      expect(table.state.characters[0]).toEqual({ ...before, specialties: [{ name, rating: 4 }] });
      expect(entry.for('everyone').summary).toBe(`Ann now has ${name} 4.`);
      const [action] = table.view('Ann').characters[0].actions;
      expect(table.as('Ann', compose(action, { specialty: [name] })).beats[0].sum).toContain('Rating 4');
    },
  );

  test('clears what is emptied', () => {
    const table = given(house, 'add Ann rating=3 mind-defense=5 attack-boon=1 stealth=4 charm=2');
    const emptied = { mindDefense: null, attackBoon: null, 'specialty-stealth': null };
    expect(table.gm(compose(editRatings(table), emptied)).summary).toBe(
      'Ann now has Mental defence at the overall Rating and no Boon or Bane on attacks, and no longer has the specialty stealth.',
    );
    const { ratings, edges, specialties } = table.state.characters[0];
    expect([ratings, edges, specialties]).toEqual([{}, {}, [{ name: 'charm', rating: 2 }]]);
  });
});

test.each([
  ['set Ann rating=3 mind-defense=4 armor=0 doom=0', 'Ann now has Mental defence 4.'],
  ['set Ann physical=0', 'Ann now has no physical wounds.'],
  ['set Ann physical=2,5 armor=1', 'Ann now has Armour 1 and physical wounds of Rating 5 and 2.'],
  ['set Ann rating=3', 'Nothing changes for Ann.'],
  ['set Ann name="Ann Jr."', 'Ann is now called Ann Jr.'],
  ['set Rat rating=2 wounds=6', 'Rat now has a Rating 6 wound, and is now defeated.'],
])('%s logs only what changed', (text, logged) => {
  expect(given(house, 'add Ann rating=3 physical=2', 'foe Rat rating=2').gm(text).summary).toBe(logged);
});

describe('correcting a wound', () => {
  const felled = () => given(house, 'add Ann rating=3', 'wound Ann 1', 'wound Ann 8', 'endure as=Ann dice=1,1,1,1');

  test('leaves alone one that lands while the form is open', () => {
    const table = given(house, 'add Ann rating=3 physical=2');
    const [chip] = bodyChips(table);
    table.gm('wound Ann 5');
    expect(bodyChips(table)[1]).toEqual(chip);
    table.gm(compose(chip.edit, { woundRating: 1 }));
    expect(table.values('Ann').physical).toEqual([1, 5]);
  });

  test('is refused once that wound has gone', () => {
    const table = given(house, 'add Ann rating=3 physical=2,2');
    const [chip] = bodyChips(table);
    table.gm(compose(chip.edit, { woundRating: null }));
    expect(table.refused('gm', compose(chip.edit, { woundRating: 0 })).message).toBe('Ann no longer has that wound.');
    expect(table.values('Ann').physical).toEqual([2]);
  });

  test("of a foe's leaves a newer one alone, and stands it up again", () => {
    const table = given(house, 'foe Rat rating=2', 'wound Rat 4');
    const [chip] = table.view().foes[0].widgets[0].chips;
    table.gm('wound Rat 3');
    table.gm(compose(chip.edit, { woundRating: 0 }));
    expect(table.values('Rat')).toMatchObject({ wounds: [3], defeated: false });
  });

  test.each([
    [{ woundRating: 0 }, 'ok', 'and is now conscious.'],
    [{ woundRating: 0, woundFelled: false }, 'unconscious', 'Ann is still unconscious.'],
    [{ woundRating: 7 }, 'unconscious', 'Rating 7 and 1.'],
  ])('that felled someone, with %j, leaves them %s', (values, status, logged) => {
    const table = felled();
    expect(table.gm(compose(bodyChips(table)[0].edit, values)).summary).toContain(logged);
    expect(table.values('Ann').status).toBe(status);
  });

  test('can bring back someone who died of it, but only when asked to', () => {
    const table = felled();
    for (const text of ['death Ann', 'cling as=Ann dice=1,1,1,1']) table.gm(text);
    const { edit } = bodyChips(table)[0];
    expect(compose(edit, { woundRating: 0 }).move.args.woundFelled).toBeUndefined();
    table.gm(compose(edit, { woundRating: 0, woundFelled: true }));
    expect(table.values('Ann')).toMatchObject({ status: 'ok', physical: [1] });
  });
});

test('a new name replaces the old one in reminders and in a roll that still waits', () => {
  const table = given(house, 'add Ann rating=3 doom=1', 'foe Rat rating=3', 'spend as=Ann');
  for (const text of ['defend Rat as=Ann dice=3,3,2', 'set Ann name=Bea', 'set Rat name=Mole']) table.gm(text);
  expect(table.prompts('Bea')[0].kicker).toBe('Your roll: dodges Mole');
  expect(table.gm('terrible').summary).toBe('Bea has paid for a spent Doom.');
});
