import { describe, expect, test } from 'vitest';
import { house } from '../../../../engine/games/house/index.ts';
import { LIMITS } from '../../../../engine/limits.ts';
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
    const commands = table.view().panels.flatMap(({ ballot }) => ballot?.options.map(({ command }) => command) ?? []);
    const editTo = (...acts) => Object.assign(table, { rules: { ...table.rules, content: { acts } } });
    return { table, commands, editTo };
  };

  test.each([[[]], [['act']]])('is played wherever an edit has moved it, after %j', (lines) => {
    for (const [place, text] of ['A knock', LONG, 'A fire'].entries()) {
      const { table, commands, editTo } = voting(...lines);
      editTo('A draught', 'A fire', 'A knock', 'A bell', LONG);
      expect(commands[place].length).toBeLessThan(LIMITS.commandLength);
      expect(table.gm(commands[place]).for('everyone').beats).toMatchObject([{ body: text }]);
      expect([table.values().houseActs, table.state.untoldActs]).toEqual([1, []]);
    }
  });

  test.each([[[]], [['act']]])('is played though it has been struck out, after %j', (lines) => {
    const { table, commands, editTo } = voting(...lines);
    const { nextAct } = table.state;
    editTo('A draught', 'A bell');
    expect(table.gm(commands[2]).for('everyone').beats).toMatchObject([{ body: 'A fire' }]);
    expect(table.state).toMatchObject({ houseActs: 1, untoldActs: [], nextAct });
  });

  test('is refused if it has been struck out, and is too long for a command', () => {
    const { table, commands, editTo } = voting();
    editTo('A knock', 'A draught', 'A bell');
    expect(table.refused('gm', commands[1]).message).toBe("That act is not in the house's list.");
  });
});
