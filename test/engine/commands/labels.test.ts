import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../engine/games/index.ts';
import { viewerRoll } from '../../../engine/language/chat.ts';
import { parse } from '../../../engine/language/parse.ts';
import { GM } from '../../../engine/play/audience.ts';
import { given } from '../../support/given.ts';

const { house, arkham, liminal } = GAMES;

/** How people write for other dice bots, and the spelling of ours that the refusal gives. */
const OTHER_BOTS = [
  ['roll 1d20 stealth +5', 'd20+5'],
  ['roll 1d6 fire + 1d4 cold', '2d6+d4+1'],
  ['roll 1d6 plus 2', 'd20+5'],
  ['roll 4d6 drop lowest', '4d6dl1'],
  ['roll 2d20 keep highest', '4d6kh3'],
  ['roll 2d20+3 d1', '+ or -'],
  ['roll 1d20+2 d4', '+ or -'],
  ['roll 1d20+2 & 1d8', 'another command'],
  ['roll 6x 4d6', '6*4d6'],
  ['roll [[1d20+3]]', '2d6+d4+1'],
  ['roll 3d6 e6', '3d6!'],
  ['roll 6d10 t7', '6d10>=7'],
  ['roll 4d6 p', '3d6!'],
  ['roll dF.1', '4d3-8'],
  ['roll (4-2)d10', '2d6+1'],
  ['roll 1d20 DC12', 'vs 12'],
  ['roll 2d6 => 7', '2d6 >= 8'],
  ['roll 1d20 over 12', 'vs 12'],
  ['roll d100 to spot <= 60', 'under 60'],
  ['roll d20 stealth adv', 'd20+5 adv'],
  ['roll 4dFate', '4d3-8'],
  ['roll 1d6/2 round up', 'rounds down'],
  ['roll 2d6 halved', 'd6/2'],
  ['roll 1d6²', '2d6+1'],
  ['roll 4d6 reroll ones', '4d6r1'],
  ['roll д20', '2d6+d4+1'],
];

const ORDINARY = [
  'drop the lantern',
  'room 13',
  'to open door 237',
  'the 2nd stair',
  'half-open door',
  'double doors',
  'knock twice',
  'round up the cultists',
  'take the lower path',
  'keep low and run',
  'under the bed',
  'fight / flight',
  'cellar - 2nd floor',
  'at 10:30',
  'x marks the spot',
  'the wardrobe (again)',
];

/** For each game: a table, and every command of it that has a label. */
const TABLES = {
  house: {
    setup: ['add Ada rating=3 stealth=4', 'foe Crawler rating=3'],
    commands: [
      ...['roll', 'roll vs 3', 'roll vs 3 stealth boon', 'call', 'accept', 'attempt', 'endure', 'cling', 'recover'],
      ...['attack Crawler', 'defend Crawler', 'damage Crawler', 'treat Ada', 'ask Ada vs 3', 'harm Ada vs 3'],
    ],
  },
  arkham: {
    setup: ['add Ada'],
    commands: ['roll', 'roll agility 3', 'act', 'ask Ada wits', 'react', 'drawback', 'insight 2', 'scene'],
  },
  liminal: {
    setup: ['add Ada'],
    commands: [
      'roll',
      'roll str',
      'save',
      'ask Ada dex',
      'hurt Ada 2',
      'hurt Ada d6',
      'stress Ada 1',
      'fate',
      'reaction',
    ],
  },
  descent: { setup: ['add Ada'], commands: ['roll', 'roll dex'] },
};

const PLAIN = [
  'd20',
  '2d6+1',
  '4d6kh3',
  'd100 under 60',
  '6d10>=7',
  'd20+5 adv',
  '4d6ro1',
  'd66',
  'd20 [base] vs 12',
  '20',
];

const ADDITIONS = [
  ...[
    '+1',
    '+ 2',
    '-1',
    '- 3',
    '−2',
    '＋1',
    '(+2)',
    '[+2]',
    '+str',
    'str+1',
    'str-1',
    '*2',
    '* 2',
    '/2',
    '÷ 2',
    '^2',
    '½',
  ],
  ...['x2', 'x 2', '×2', '2x', 'plus 2', 'minus one', 'times 3', 'divided by 2', 'bonus 2', '2 penalty', 'halved'],
  ...['+d4', '+ 1d4', '-d4', 'd4', '2d8', '& 1d8', 'and 2 dice', '4dF', '[[d6]]', '(1d6)', '1w6'],
  ...['kh1', 'dl1', 'drop lowest', 'keep the highest', 'best 2', 'r1', 'ro1', 'reroll 1s', 'e6', 't7'],
  ...['adv', 'dis', 'advantage', 'with disadvantage', 'round up', 'double damage'],
  ...['vs 9', '>= 9', '<=9', '> 9', 'under 9', 'at least 9', 'DC 9', 'dc9', 'difficulty 9', '9+', '9 or less'],
];

describe('what looks like dice and is not understood', () => {
  test.each(OTHER_BOTS)('%j is refused with our spelling, and answers no prompt', (text, spelling) => {
    const table = given(house, 'add Ada', 'ask Ada vs 3');
    expect(table.refused('Ada', text)).toMatchObject({ status: 400, message: expect.stringContaining(spelling) });
    expect(viewerRoll(house, text, () => 3).ok).toBe(false);
  });

  test.each([
    [house, 'Ada', 'roll vs 4 pick the lock +1', '[boon…]'],
    [house, 'Ada', 'roll vs 3 advantage', '[boon…]'],
    [house, 'Ada', 'roll difficulty 4', '[vs=N]'],
    [house, 'Ada', 'roll vs 3 -boon', 'What is -boon'],
    [house, 'Ada', 'roll attack +5', '[boon…]'],
    [liminal, 'gm', 'hurt Ada 2 x2', 'hurt Name'],
    [arkham, 'Ada', 'roll 3d6 agility', 'roll agility 3'],
    [liminal, 'Ada', 'roll d20 dex', 'roll d20 "dex"'],
  ])("is refused in the games' own commands (%#)", (game, who, text, spelling) => {
    expect(given(game, 'add Ada').refused(who, text).message).toContain(spelling);
  });

  test.each(['d6 adv', '2d6 >= 7', '5d6>=5', 'd6 under 3', 'd66'])('%j is no amount of damage', (expression) => {
    const table = given(liminal, 'add Ada');
    expect(table.refused('gm', `hurt Ada ${expression}`).code).toBe('only-a-sum');
    expect(table.refused('gm', { name: 'hurt', args: { who: 'Ada', expression } }).code).toBe('only-a-sum');
  });

  test('damage may be rolled again', () => {
    expect(given(liminal, 'add Ada hp=6').gm('hurt Ada d6r1+1 dice=1,3').rolls[0].total).toBe(4);
  });

  test("a viewer's refusal repeats none of their words", () => {
    expect(viewerRoll(house, 'roll d20 rude+5', () => 3).error.message).not.toContain('rude');
  });
});

describe.each(Object.entries(TABLES))('in %s', (id, { setup, commands }) => {
  const table = given(GAMES[id], ...setup);
  const lines = [...commands, ...PLAIN.map((dice) => `roll ${dice}`)];
  const argsOf = (text) => parse(table, text.replace(/^\w+/, '$& as=Ada'), GM).move?.args;
  /** All that a command says but its label, which some parts repeat. */
  const rollOf = (text) => {
    const args = argsOf(text);
    return (
      args &&
      Object.entries(args).filter(([key]) => !/^(?:label|stray|mentions|(?:number|skill|table)InLabel)$/.test(key))
    );
  };

  test('every command with a label is tried here', () => {
    const labelled = GAMES[id].commands.filter(({ name, parts }) => name !== 'help' && 'label' in parts);
    expect(commands.map((text) => text.split(' ')[0])).toEqual(
      expect.arrayContaining(labelled.map(({ name }) => name)),
    );
  });

  test('ordinary labels pass', () => {
    for (const line of lines) for (const label of ORDINARY) expect(argsOf(`${line} ${label}`)?.label, line).toBe(label);
  });

  test('a quoted label is only a label', () => {
    for (const line of lines.filter((each) => each !== 'roll')) {
      for (const label of [...ADDITIONS, 'damage', 'fire', 'stress', 'injury', 'success'])
        expect(rollOf(`${line} "${label}"`), `${line} "${label}"`).toEqual(rollOf(line));
    }
  });

  test('a term, a sign or a modifier changes the roll or is refused', () => {
    const picks = [lines, ['', ...ORDINARY], ADDITIONS, [' ', ' ', ', ', ''], ['', ' in the dark']];
    fc.assert(
      fc.property(
        ...picks.map((list) => fc.constantFrom(...list)),
        fc.boolean(),
        (line, label, added, gap, tail, early) => {
          // A word that is typed onto another is a new word.
          const joint = gap || (/^[-+*/×÷^<>]/.test(added) ? '' : ' ');
          const before = `${line} ${label}`.trim();
          const after = early ? `${line}${joint}${added} ${label}` : before + joint + added + tail;
          // These are ordinary words in the middle of a label.
          fc.pre(!/^(?:halved|round up|keep the highest)$/.test(added) || after.trim().endsWith(added));
          expect(rollOf(before), before).toBeDefined();
          expect(rollOf(after), after).not.toEqual(rollOf(before));
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});
