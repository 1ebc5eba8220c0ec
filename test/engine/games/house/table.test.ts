import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

describe('Doom', () => {
  test('the GM changes a named tally, never below 0, and dread follows the party', () => {
    const table = given(house, 'party', 'doom Tacha +3', 'doom + 2 Stevin', 'doom Tacha −1');
    expect(table.view('everyone')).toMatchObject({ values: { doom: 4 }, dread: 0.2 });
    expect(table.refused('gm', 'doom +1').message).toContain('Whose Doom?');
    expect(table.refused('gm', 'doom Arduk -1').status).toBe(409);
  });

  test('spending one is confirmed and announced, and leaves the GM a reminder', () => {
    const table = given(house, 'add Odile doom=1');
    expect(table.view('Odile').characters[0].actions.find(({ id }) => id === 'spend').confirm).toBeDefined();
    expect(table.as('Odile', 'spend').for('everyone').beats).toMatchObject([
      { kind: 'banner', title: 'Odile spends a Doom' },
    ]);
    expect(table.refused('Odile', 'spend').status).toBe(409);
    expect(JSON.stringify(table.view().panels)).toContain('do something terrible');
    table.gm('terrible');
    expect(JSON.stringify(table.view().panels)).not.toContain('do something terrible');
  });
});

describe("the house's acts", () => {
  const content = { acts: ['A knock', 'A scream', 'A fire', 'A flood'] };
  const revealed = (table, text = 'act reveal') => table.gm(text).for('everyone').beats[0].body;

  test('are thirty, of which the stream sees only that the house acts', () => {
    expect(new Set(house.content.acts.initial).size).toBe(30);
    const table = given(house, { content }, 'party');
    const entry = table.gm('act');
    expect(entry.summary).toBe('The house acts. Act 1, not yet on stream: A knock.');
    expect(entry.secret).toEqual({ publicSummary: 'The house acts.', whole: false });
    expect(entry.for('Tacha').summary).toBe('The house acts.');
    expect(JSON.stringify([table.view('Tacha'), table.view('everyone')])).not.toMatch(/A knock|A scream/);
    expect(revealed(table)).toBe('A knock');
    expect(table.refused('gm', 'act reveal').status).toBe(409);
  });

  test('that come close together can each be revealed, or crossed off', () => {
    const table = given(house, { content }, 'act', 'act', 'act', 'act told 2');
    expect([revealed(table, 'act reveal 1'), revealed(table)]).toEqual(['A knock', 'A fire']);
    expect([table.values().houseActs, table.state.untoldActs, table.state.nextAct]).toEqual([3, [], 3]);
  });

  test('can be skipped, and wrap around', () => {
    const table = given(house, { content, settings: { revealActsAtOnce: true } }, 'act skip', 'act skip');
    expect([1, 2, 3].map(() => revealed(table, 'act'))).toEqual(['A fire', 'A flood', 'A knock']);
    expect(table.values().houseActs).toBe(3);
  });

  test("chat's choice takes the place of the act just made, or is a new one", () => {
    const table = given(house, { content }, 'act');
    const ballot = () => table.view().panels.find(({ id }) => id === 'acts').ballot.options;
    expect(ballot().map(({ label }) => label)).toEqual(['A knock', 'A scream', 'A fire']);
    expect([revealed(table, ballot()[1].move), table.values().houseActs]).toEqual(['A scream', 1]);
    expect([revealed(table, ballot()[1].move), table.values().houseActs]).toEqual(['A flood', 2]);
  });
});

describe('characters', () => {
  test.each([
    ['level=5 of=20', 3],
    ['level=20', 10],
    ['level=2 of=6', 2],
    ['level=3 of=6', 4],
    ['level=6 of=6', 10],
    ['level=1 of=4', 1],
    ['level=3 of=4', 6],
    ['level=4 of=4', 9],
    ['level=41 of=100', 5],
    ['level=200 of=500', 4],
    ['level=70 of=100 kind=human', 4],
    ['level=1 kind=superhero', 5],
    ['', 4],
  ])('converted from %j are Rating %i', (from, rating) => {
    expect(given(house).preview('gm', `convert Odile ${from}`).note).toBe(`Rating ${rating}`);
    expect(given(house, `convert Odile ${from}`).values('Odile').rating).toBe(rating);
  });

  test('the ready ones have the Ratings of the guide', () => {
    const sheets = given(house, 'party')
      .view()
      .characters.map(({ details }) => details[0].chips.slice(0, 4).map(({ text }) => text));
    expect(sheets).toEqual([
      ['Rating 2', 'Attack 3', 'Defend 3', 'Resist 3'],
      ['Rating 3', 'Attack 4', 'Defend 4', 'Resist 6'],
      ['Rating 3', 'Attack 3', 'Defend 2', 'Resist 2'],
    ]);
  });

  test('a ready one enters with the numbers given, over those of the guide', () => {
    const table = given(house);
    expect(table.gm('add Tacha ready rating=5 physical=2 swimming=0').summary).toBe(
      'Tacha enters the house, at Rating 5, with a Rating 2 wound.',
    );
    expect(table.state.characters[0]).toMatchObject({
      ratings: { attack: 3 },
      specialties: [{ name: 'swiftness' }, { name: 'climbing' }],
      sheet: { gear: ['Light armour'] },
    });
  });

  test('set corrects any value, also beyond the range of a new character', () => {
    const table = given(house, 'add Odile stealth=4');
    expect(table.refused('gm', 'add Ada rating=11').status).toBe(400);
    table.gm('set Odile rating=12 doom=50 physical=3,2 status=dead stealth=0 name="Odile II"');
    expect(table.values('Odile II')).toEqual({ rating: 12, doom: 50, physical: [3, 2], mental: [], status: 'dead' });
    expect(table.state.characters[0].specialties).toEqual([]);
  });
});
