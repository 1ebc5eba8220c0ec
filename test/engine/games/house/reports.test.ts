import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { given } from '../../../support/given.ts';

describe("a correction takes off the recap's count", () => {
  const countsOf = (...lines) => {
    const { beats } = lines.map(given(house, 'add Ann physical=9').gm).at(-1).for('everyone');
    return beats.flatMap(({ counts }) => counts ?? []);
  };

  test('each wound that it erases', () => {
    expect(countsOf('wound Ann 3', 'set Ann physical=9')).toEqual([{ wound: -1 }]);
    expect(countsOf('wound Ann 3', 'wound Ann 2 mental', 'set Ann physical=none mental=0')).toEqual([{ wound: -2 }]);
    expect(countsOf('wound Ann 3', 'set Ann physical=9,2', 'set Ann physical=9')).toEqual([{ wound: -1 }]);
  });

  test.each([
    ['healed', ['wound Ann 3', 'heal Ann']],
    ['given another Rating', ['wound Ann 3', 'set Ann physical=9,2']],
    ['brought into the house', ['set Ann physical=none']],
    ['suffered in secret', ['wound Ann 3 secret', 'set Ann physical=9']],
    ['suffered in an earlier game session', ['wound Ann 3', 'session start', 'set Ann physical=9']],
  ])('but no wound that was %s', (_, lines) => {
    expect(countsOf(...lines)).toEqual([]);
  });
});

describe('the act that chat voted for', () => {
  const LONG = `A "flood" ${'rises '.repeat(80)}`.trim();
  const voting = (...lines) => {
    const table = given(house, { content: { acts: ['A knock', LONG, 'A fire', 'A bell'] } }, ...lines);
    const moves = table.view().panels.flatMap(({ ballot }) => ballot?.options.map(({ move }) => move) ?? []);
    const editTo = (...acts) => Object.assign(table, { rules: { ...table.rules, content: { acts } } });
    return { table, moves, editTo };
  };

  test.each([[[]], [['act']]])('is played wherever an edit has moved it, after %j', (lines) => {
    for (const [place, text] of ['A knock', LONG, 'A fire'].entries()) {
      const { table, moves, editTo } = voting(...lines);
      editTo('A draught', 'A fire', 'A knock', 'A bell', LONG);
      expect(table.gm(moves[place]).for('everyone').beats).toMatchObject([{ body: text }]);
      expect([table.values().houseActs, table.state.untoldActs]).toEqual([1, []]);
    }
  });

  test.each([[[]], [['act']]])('is played though it has been struck out, after %j', (lines) => {
    const { table, moves, editTo } = voting(...lines);
    const { nextAct } = table.state;
    editTo('A draught', 'A bell');
    expect(table.gm(moves[2]).for('everyone').beats).toMatchObject([{ body: 'A fire' }]);
    expect(table.state).toMatchObject({ houseActs: 1, untoldActs: [], nextAct });
  });

  test('is played though it has been struck out, however long it is', () => {
    const { table, moves, editTo } = voting();
    editTo('A knock', 'A draught', 'A bell');
    expect(table.gm(moves[1]).for('everyone').beats).toMatchObject([{ body: LONG }]);
  });
});

test('a stale Reveal button is refused once its act has been struck out', () => {
  const table = given(house, { content: { acts: ['A knock', 'A bell'] } }, 'act');
  const [reveal, told] = table.view().panels.find(({ id }) => id === 'acts').widgets[0].rows[0].offers;
  table.gm(told.move);
  table.rules = { ...table.rules, content: { acts: ['A bell'] } };
  expect(table.refused('gm', reveal.move).message).toBe("That act is not in the house's list.");
});
