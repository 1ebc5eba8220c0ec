import { expect, test } from 'vitest';
import { GAMES } from '../../../engine/games/index.ts';
import { given } from '../../support/given.ts';

const { house, arkham, liminal } = GAMES;

const inSight = (offers) => offers.filter(({ extra }) => !extra).map(({ id }) => id);
const plateOf = (table, name, who = 'gm') => {
  const { characters, foes } = table.view(who);
  return [...characters, ...foes].find((plate) => plate.name === name);
};
const actionsOf = (table, name) => inSight(plateOf(table, name, name).actions);
const tableOffers = (table) => table.view().panels.flatMap(({ offers }) => offers);

test.each([
  [house, 'foe Crawler rating=2'],
  [liminal, 'foe Witch'],
])('in a fight, attacking is the first thing offered: $0.id', (game, foe) => {
  const table = given(game, 'add Ada', foe);
  expect(actionsOf(table, 'Ada')[0]).not.toBe('attack');
  table.gm('round');
  // Liminal offers no action until the opening save is out of the way.
  for (const { dismiss } of table.prompts('Ada')) table.gm(dismiss.move);
  expect(actionsOf(table, 'Ada')[0]).toBe('attack');
});

test('a fallen foe is offered for removal, and a standing one is not', () => {
  const table = given(house, 'foe Crawler rating=1');
  expect(inSight(plateOf(table, 'Crawler').offers)).toEqual(['reveal']);
  table.gm('wound Crawler 5');
  expect(inSight(plateOf(table, 'Crawler').offers)).toEqual(['remove']);
});

test('one press reveals the foes that players know of, and no hidden or fallen one', () => {
  const table = given(house, 'foe Child count=3', 'foe Lodger hidden', 'foe Rat rating=1', 'wound Rat 5');
  table.gm(tableOffers(table).find(({ label }) => label === 'Reveal 3 foes').move);
  expect(table.state.foes.map(({ seen }) => seen)).toEqual(['revealed', 'revealed', 'revealed', 'hidden', 'named']);
});

test('All rest is offered only while someone can', () => {
  const table = given(house, 'add Stevin rating=3', 'wound Stevin 2');
  const offered = () => tableOffers(table).some(({ label }) => label === 'All rest');
  expect(offered()).toBe(true);
  table.gm('set Stevin status=unconscious');
  expect(offered()).toBe(false);
});

test("in the GM's turn, an investigator whom nobody attacks has no big button", () => {
  const table = given(arkham, 'add Rita', 'foe Cultist', 'fight gm');
  expect(actionsOf(table, 'Rita')).toEqual([]);
});

test("a dying investigator's plate leads with why, and a friend is offered the treatment", () => {
  const injuries = ['Slowed', '"Injured Arm"', '"Injured Leg"'].map((injury) => `injure Ida ${injury}`);
  const table = given(arkham, 'add Rita', 'add Ida', ...injuries);
  expect(actionsOf(table, 'Rita')).not.toContain('treat');
  table.gm('injure Ida Dire');
  const { chips } = plateOf(table, 'Ida', 'everyone').widgets.find(({ kind }) => kind === 'chips');
  expect(chips.map(({ text }) => text).slice(1)).toEqual(['Dire', 'Slowed', '2 more']);
  expect(actionsOf(table, 'Rita')).toContain('treat');
});

test("a roll's colour takes the party's side", () => {
  const toneOf = ({ beats }) => beats.find(({ kind }) => kind === 'roll').tone;
  const cult = given(arkham, 'add Rita', 'foe Cultist');
  expect(toneOf(cult.gm('roll wits 1 as=Rita dice=6'))).toBe('good');
  expect(toneOf(cult.gm('roll wits 1 as=Cultist dice=6'))).toBe('bad');
  const coven = given(liminal, 'add Ada', 'foe Ghoul hp=9');
  expect(toneOf(coven.gm('attack Ghoul as=Ada dice=2'))).toBe('good');
  expect(toneOf(coven.gm('attack Ada as=Ghoul dice=2'))).toBe('bad');
});

test('the dying are offered no save, and are not the first victim on offer', () => {
  const table = given(liminal, 'add Ada', 'add Bo', 'foe Witch', 'set Ada status=dying');
  expect(actionsOf(table, 'Ada')).not.toContain('save');
  const attack = plateOf(table, 'Witch').offers.find(({ id }) => id === 'attack');
  expect(attack.fields[0].initial).toEqual([plateOf(table, 'Bo').id]);
});

test("a dead character's player is told what comes next, and nobody else is", () => {
  const table = given(house, 'add Ada', 'add Bo', 'set Ada status=dead');
  const titles = (who) => table.view(who).panels.map(({ title }) => title);
  expect(['Ada', 'Bo', 'everyone'].map(titles)).toEqual([['Ada is out of play'], [], []]);
});

test('someone who falls as combat starts is no longer asked to act first', () => {
  const table = given(liminal, 'add Ada', 'foe Witch', 'round');
  expect(table.prompts('Ada')).toHaveLength(1);
  table.gm('set Ada status=dying');
  expect(table.prompts('Ada')).toEqual([]);
});

test('an enhanced attack says that bare hands gain nothing by it', () => {
  const table = given(liminal, 'add Ada', 'foe Witch');
  const { fields } = plateOf(table, 'Ada', 'Ada').actions.find(({ id }) => id === 'attack');
  const { options } = fields.find(({ id }) => id === 'manner');
  expect(options.find(({ value }) => value?.enhanced).hint).toMatch(/unarmed.*d4/i);
});
