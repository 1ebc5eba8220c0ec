import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { sidesIn, waiting, withAda } from './table.ts';

const fixture = new URL('../../../fixtures/format-1/liminal.json', import.meta.url);

/** The first released party (Ada, Milo and June), as that release would have stored it after `change`. */
function opened(change) {
  const { state } = JSON.parse(readFileSync(fixture, 'utf8')).states[1];
  change(state.characters[0], state);
  const table = withAda();
  table.state = liminal.state.parse(state);
  expect(liminal.state.parse(table.state)).toEqual(table.state);
  return table;
}

const storedFoe = (name, attacks, more = {}) => {
  const scores = { hp: 20, str: 10, dex: 10, ctrl: 10 };
  const body = { ...scores, max: scores, armor: 0, stressArmor: 0, marks: [] };
  return { id: name, name, seen: 'named', ...body, attacks, band: { id: name, name }, rout: null, ...more };
};
const hunger = { number: 7, title: 'Hunger', pending: false, gainedOn: 1, invokedOn: null };

test('stims that were at work still wear off', () => {
  const table = opened((ada) => Object.assign(ada, { dex: 12 }));
  table.as('Ada', 'rest');
  expect(table.values('Ada').dex).toBe(9);
});

test('a craving that had bitten is ended by indulging, and one that had not bites in the next hour', () => {
  const craving = (day, deprived) =>
    opened((ada, state) => {
      Object.assign(ada, { fallouts: [hunger], deprived });
      state.day = day;
    });
  const after = (table, text) => {
    const before = table.values('Ada').deprived;
    table.gm(text);
    return [before, table.values('Ada').deprived];
  };
  expect(after(craving(3, true), 'indulge 7 as=Ada')).toEqual([true, false]);
  expect(after(craving(2, false), 'wait hour')).toEqual([false, true]);
});

test('a Molotov that was carried burns on', () => {
  const name = 'Molotov cocktail';
  const table = opened((ada, { foes }) => {
    ada.items.push({ name, kind: 'gear', slots: 1, attacks: [{ name, sides: 6, blast: true }], once: true });
    foes.push(storedFoe('Brute', [{ name: 'Attack', sides: 6 }]));
  });
  for (const text of [`attack ${name} as=Ada`, 'round']) table.gm(text);
  expect(waiting(table, 'Brute')).toEqual(['harm']);
});

test('a save against Tranquilizers that was waiting knocks out', () => {
  const save = { ability: 'str', failure: 'Passes out', cause: 'risk', label: 'Tranquilizers' };
  const table = opened(({ id }, { prompts }) =>
    prompts.push({ id: '9-1', subject: id, secret: false, kind: 'save', save }),
  );
  table.as('Ada', 'roll dice=20');
  expect(table.values('Ada').status).toBe('unconscious');
});

test('creatures that were at the table gain what they lacked', () => {
  const table = opened((_, { foes }) =>
    foes.push(
      storedFoe('Frog', [
        { name: 'Claws', sides: 6 },
        { name: 'Tongue', sides: 8 },
      ]),
      storedFoe('Boss', [
        { name: 'Delegated spell', sides: 8 },
        { name: 'Wide delegated spell', sides: 6, blast: true },
      ]),
      storedFoe('Temp', [{ name: 'Hands or tools', sides: 6 }], { shrugs: false }),
    ),
  );
  expect(sidesIn(table.gm('attack Milo illusion as=Frog'))).toEqual([[6]]);
  table.gm('attack Ada as=Boss');
  expect(table.values('Temp').status).toBe('dead');
});

test('things get ids, so that two of one name can be told apart', () => {
  const table = opened((ada) => ada.items.push({ name: 'Pistol', kind: 'gear', slots: 0 }));
  const [, , second] = table.view('Ada').characters[0].details[0].rows;
  table.as('Ada', second.offers.at(-1).move);
  expect(table.state.characters[0].items).toMatchObject([{ name: 'Pistol', slots: 1 }, { name: 'Armored vest' }]);
});

test('a thing that was taken in secret stays a secret', () => {
  const table = opened((ada, state) => {
    state.undisclosed = [{ path: ['characters', ada.id, 'items', 'Armored vest'], by: [ada.id] }];
  });
  expect(['gm', 'everyone'].map((who) => table.view(who).characters[0].values.armor)).toEqual([1, 0]);
});
