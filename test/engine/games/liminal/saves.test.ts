import { expect, test } from 'vitest';
import { withAda } from './table.ts';

test.each([
  ['roll str dice=12', 12, 12, 'success'],
  ['roll str dice=13', 13, 12, 'failure'],
  ['!ROLL Dexterity dice=9', 9, 9, 'success'],
  ['roll wil dice=14', 14, 14, 'success'],
  ['roll cha dice=15', 15, 14, 'failure'],
  ['roll str advantage dice=18,5', 5, 12, 'success'],
  ['roll disadvantage str dice=18,5', 18, 12, 'failure'],
  ['roll str advantage disadvantage dice=7', 7, 12, 'success'],
])('%s is %i against %i: %s', (text, total, target, outcome) => {
  const { rolls, beats } = withAda().as('Ada', text);
  expect(rolls).toMatchObject([{ total, target, outcome }]);
  expect(beats[0].wants).toBe('low');
});

test('a 1 always passes, and a 20 always fails', () => {
  const table = withAda('set Ada str=25 dex=0');
  expect(table.as('Ada', 'roll str dice=20').rolls[0].outcome).toBe('failure');
  expect(table.as('Ada', 'roll dex dice=1').rolls[0].outcome).toBe('success');
  expect(['str', 'dex'].map((each) => table.preview('Ada', `roll ${each}`).odds[0].chance)).toEqual([0.95, 0.05]);
});

test.each([
  ['', 0.6],
  ['advantage', 0.84],
  ['disadvantage', 0.36],
])('the odds of STR 12 %s are %d', (edge, chance) => {
  expect(withAda().preview('Ada', `roll str ${edge}`).odds).toMatchObject([{ id: 'success', chance }]);
});

test('an asked save answers to roll and to save, and those asked share the stage', () => {
  const table = withAda('ask all dex advantage leap the gap');
  const [ada, ben] = [table.as('Ada', 'roll dice=15,9'), table.as('Ben', 'save disadvantage dice=11')];
  expect([...ada.rolls, ...ben.rolls].map(({ outcome }) => outcome)).toEqual(['success', 'failure']);
  expect(ada.summary).toContain('leap the gap');
  expect(ada.beats[0].group).toBeTruthy();
  expect(ben.beats[0].group).toBe(ada.beats[0].group);
  expect(table.refused('Ada', 'save').code).toBe('no-prompt');
});

test('a secret save, and what follows from it, stays off the stream', () => {
  const table = withAda('ask Ada ctrl secret');
  expect(table.view('everyone').characters[0].waiting).toBeUndefined();
  expect(table.as('Ada', 'roll dice=3').for('Ben')).toMatchObject({ rolls: [], summary: 'Ada rolls in secret.' });
});

test('roll dex answers the save at the start of combat', () => {
  const table = withAda('foe Brute', 'round');
  table.as('Ada', 'roll dex dice=1');
  expect(table.prompts('Ada')).toEqual([]);
  table.as('Ada', 'attack Brute dice=1');
});
