import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { given } from '../../../support/given.ts';
import { offersOf } from '../../../support/offers.ts';

const ANN = 'add Ann rating=3 stealth=4 doom=1';
const actionsOf = (table, name) => table.view(name).characters.find((plate) => plate.name === name).actions;
const inSight = (table, name) => actionsOf(table, name).flatMap(({ id, extra }) => (extra ? [] : id));

test("a What for that is a foe's name is only a label", () => {
  const table = given(house, ANN, 'foe Crawler');
  const { beats } = table.as('Ann', compose(actionsOf(table, 'Ann')[0], { label: 'Crawler' }));
  expect(beats[0]).toMatchObject({ label: 'Crawler', target: null });
});

test('a call on a task out of reach keeps the specialty and the Boon, and says what it costs', () => {
  const table = given(house, ANN, 'ask Ann vs 10');
  const [form] = table.prompts('Ann')[0].offers;
  const input = compose(form, { specialty: ['stealth'], boon: true, call: true, dice: '6,6,1,1' });
  expect(form.fields.find(({ id }) => id === 'call').label).toContain('+1 Doom');
  expect(table.preview('gm', input).note).toBe('You gain a Doom');
  expect(table.gm(input).rolls).toMatchObject([{ total: 17, outcome: 'success' }]);
});

test('a roll that cannot succeed puts the call first, and says on its button what failing brings', () => {
  const table = given(house, 'add Ann rating=2 stealth=3 physical=9 status=unconscious', 'death Ann');
  const [form] = table.prompts('Ann')[0].offers;
  expect(form.fields[0].id).toBe('call');
  expect(table.preview('gm', compose(form, {})).note).toBe('Fails without dice: you die');
});

test.each([
  ['ask Ann defend vs 4 mental "The song"', 'Defend your mind: Rating 3 against 4'],
  ['ask Ann defend vs 4 "The rug"', 'Defend yourself: Rating 3 against 4'],
  ['ask Ann defend vs 4', 'Rating 3 against 4'],
  ['ask Ann vs 4 "The door"', 'Rating 3 against 4'],
])('a label does not hide what kind of roll is asked for: %s', (asked, line) => {
  expect(given(house, ANN, asked).prompts('Ann')[0].lines[0]).toBe(line);
});

test('each form that rolls in a fight has a button of its own name', () => {
  const forms = actionsOf(given(house, ANN, 'foe Rat', 'round'), 'Ann');
  const verbs = ['Action', 'Attack', 'Defend', 'Sure hit'].map(
    (name) => forms.find(({ label }) => label === name).verb,
  );
  expect(verbs).toEqual(['Roll', 'Roll to attack', 'Roll to defend', 'Roll damage']);
});

test.each([
  [5, 'Ann falls unconscious, and is dying.'],
  [3, 'Ann falls unconscious.'],
])('the table is told whether someone who falls with a Rating %i wound is dying', (rating, told) => {
  const table = given(house, ANN, `wound Ann ${rating}`, 'wound Ann 1');
  expect(table.gm('endure as=Ann dice=1,1,1,1').summary).toContain(told);
});

test("a click on a foe's wounds opens the form that wounds it", () => {
  const table = given(house, ANN, 'foe Rat');
  const [meter] = table.view().foes[0].widgets;
  expect(table.gm(compose(meter.edit, { rating: 2 })).summary).toBe('Rat takes a Rating 2 wound.');
});

describe('a temptation', () => {
  test('says which roll it is about, that the house has acted, and what each answer brings', () => {
    const table = given(house, ANN, 'foe Rat rating=3', 'defend Rat as=Ann dice=2,2,5 on the stairs');
    const [{ kicker, lines, offers }] = table.prompts('Ann');
    expect(kicker).toBe('Your roll: dodges Rat · on the stairs');
    expect(lines).toContain('The house has acted on this roll, and will not again.');
    expect(offers.map(({ label, note }) => [label, note])).toEqual([
      ['Call upon the house (+1 Doom)', 'You succeed'],
      ['Accept the failure', 'You roll your damage next'],
    ]);
  });

  test('that was stored with its roll as the latest can still be answered', () => {
    const table = given(house, ANN, 'roll vs 3 as=Ann dice=3,3,2');
    const { characters, prompts } = table.state;
    const [{ roll, ...prompt }] = prompts;
    const stored = { ...table.state, prompts: [prompt], characters: [{ ...characters[0], latest: roll }] };
    expect(house.state.parse(stored)).toEqual(table.state);
  });
});

test.each([
  ['a temptation', ['roll vs 3 as=Ann dice=3,3,2']],
  ['a roll to stay conscious', ['wound Ann 1', 'wound Ann 1']],
])('the page offers nothing else to do while %s waits', (_, setup) => {
  expect(inSight(given(house, ANN, ...setup), 'Ann')).toEqual([]);
});

test('Rest is not offered to someone who has a roll waiting for each wound', () => {
  const table = given(house, ANN, 'wound Ann 1');
  expect(inSight(table, 'Ann')).toContain('rest');
  table.as('Ann', 'rest');
  expect(offersOf(table.view()).filter(({ move }) => move.name === 'rest')).toEqual([]);
});

describe('an unconscious character', () => {
  const down = (...more) => given(house, 'add Ann rating=3 physical=5 mental=1 status=unconscious', 'add Bo', ...more);

  test('is not asked to stay conscious', () => {
    const table = down('wound Ann 2 mental');
    expect(table.prompts('Ann')[0].title).toBe('Sink no deeper');
    expect(table.gm('endure as=Ann dice=1,1,1,1').summary).toMatch(/sink no deeper.*Ann sinks deeper/);
  });

  test('is told what comes next', () => {
    const next = (table) => table.view('Ann').panels[0].widgets[0].rows[0].text;
    expect(next(down())).toContain('death roll');
    expect(next(down('aid Ann'))).toContain('healed of a physical wound');
  });

  test('can be treated, but not assisted', () => {
    const ids = actionsOf(down(), 'Bo').map(({ id }) => id);
    expect([ids.includes('treat'), ids.includes('assist')]).toEqual([true, false]);
  });
});

test('a patient whom a medic helps is not said to rest', () => {
  const table = given(house, 'add Ann physical=2', 'add Bo', 'treat Ann assist as=Bo');
  expect(table.view('everyone').characters[0].waiting.text).toBe('a medic');
  expect(table.as('Ann', 'recover').summary).toContain('(has a Rating 2 wound treated)');
});

test('no form that only asks for a roll takes real dice', () => {
  const table = given(house, ANN, 'add Bo physical=2', 'foe Rat', 'wait 8');
  const asking = offersOf(table.view()).filter(({ move }) => move.name === 'ask' || move.args.assist);
  expect(asking.map(({ id }) => id)).toEqual(expect.arrayContaining(['attacks', 'assist']));
  expect(asking.filter(({ fields }) => fields.some(({ id }) => id === 'dice'))).toEqual([]);
});
