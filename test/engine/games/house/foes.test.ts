import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';
import { offersOf } from '../../../support/offers.ts';

const ANN = 'add Ann rating=3 sword=5';
const offerOf = (offers, id) => offers.find((offer) => offer.id === id);

describe("a foe's armour", () => {
  test('resists damage, and makes it no harder to hit or to kill', () => {
    const table = given(house, ANN, 'foe Knight rating=2 armor=2', 'foe Rat rating=2 toughness=9');
    expect(table.gm('attack all as=Ann dice=3,3,1').beats[0]).toMatchObject({ target: 9, verdict: 'Hits 2 of 2' });
    expect(table.gm('damage as=Ann dice=3').beats[0].verdict).toBe('Deals wounds of up to 4');
    expect([table.values('Knight').wounds, table.values('Rat').wounds]).toEqual([[2], [4]]);
    table.gm('set Knight wounds=none');
    table.gm('damage Knight as=Ann dice=6');
    expect(table.values('Knight')).toMatchObject({ wounds: [5], defeated: true });
  });

  test('is no help against a mental blow', () => {
    const table = given(house, ANN, 'foe Knight rating=4 armor=2', 'attack Knight as=Ann dice=6,6,1');
    table.gm(compose(table.prompts('Ann')[0].offers[0], { mental: true, dice: '3' }));
    expect(table.values('Knight').wounds).toEqual([2]);
  });
});

describe("a foe's standing Boon", () => {
  test("cancels a player's, and is on the prompt", () => {
    const table = given(house, ANN, 'foe Ghoul attack-boon=1', 'ask Ann defend Ghoul');
    expect(table.prompts('Ann')[0].lines).toContain('1 Bane from the foe');
    expect(table.as('Ann', 'roll boon').rolls[0].dice).toHaveLength(3);
  });
});

test("the GM's forms give a foe armour and Boons, and change them", () => {
  const table = given(house);
  const add = offerOf(offersOf(table.view()), 'foe');
  table.gm(compose(add, { name: 'Knight', armor: [2], attackBoon: 1 }));
  table.gm(compose(offerOf(table.view().foes[0].offers, 'edit'), { damageBoon: -1 }));
  const texts = table.view().foes[0].details[0].chips.map(({ text }) => text);
  expect(texts).toEqual(['Armour +2', 'Attack: 1 Boon', 'Damage: 1 Bane']);
});

describe('a defence against a sample danger', () => {
  test("is in the GM's Ask form, and a player can make one unasked", () => {
    const table = given(house, ANN);
    table.gm(compose(offerOf(offersOf(table.view()), 'avoid'), { who: ['all'], danger: ['Lava'] }));
    expect(table.as('Ann', 'defend').rolls[0].target).toBe(13);
    expect(given(house, ANN).as('Ann', 'defend heavy object').rolls[0].target).toBe(11);
  });
});

test.each([
  ['attack', '1,1,1', 7],
  ['defend', '1,1,1', 7],
  ['sure-hit', '1', 2],
])('the form for %s offers a specialty', (id, dice, total) => {
  const table = given(house, ANN, 'foe Ghoul rating=4');
  const offer = offerOf(table.view().characters[0].actions, id);
  const { value } = offerOf(offer.fields, 'specialty').options.find(({ label }) => label === 'Sword 5');
  expect(table.gm(compose(offer, { specialty: [value], dice })).rolls[0].total).toBe(total);
});
