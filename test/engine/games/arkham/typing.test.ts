import { describe, expect, test } from 'vitest';
import { faces, horrified, withRita } from './table.ts';

describe('the dice of a roll', () => {
  test.each([
    ['roll agility 2 dice dice=4,5', '4 5'],
    ['roll agility with 2 dice dice=4,5', '4 5'],
    ['roll agility 1 die dice=4', '4'],
    ['roll agility 2 dice 4,5', '4 5'],
    ['roll agility 2 dice with advantage dice=4,5,1', '4 5 -1'],
    ['attack Ghoul with 2 dice dice=4,5', '4 5'],
    ['attack Ghoul 2 with advantage dice=4,5,1', '4 5 -1'],
    ['attack Ghoul 2 dice with axe dice=4,5', '4 5'],
  ])('may be said as "%s"', (text, rolled) => {
    expect(faces(withRita('foe Ghoul', 'arm Rita Axe skill=melee').rita(text))).toBe(rolled);
  });

  test('are said aloud when they are additional', () => {
    expect(withRita().rita('roll wits 1 extra=2').for('everyone').summary).toContain(
      'Rita rolls Wits 4+ with 2 additional dice:',
    );
  });
});

test('a weapon that is not carried is named in the refusal', () => {
  expect(withRita('foe Ghoul').refused('Rita', 'attack Ghoul 2 with axe').message).toContain('no weapon called axe');
});

describe('a roll with words after it', () => {
  test.each(['roll agi 3', 'roll for agility', 'roll wits to search 3'])(
    'never answers a prompt on a guess: %s',
    (text) => {
      expect(withRita('ask Rita wits').why(text)).toBe('flag-in-label');
    },
  );

  test('answers the table that it names, and no other', () => {
    const table = withRita(...horrified(1), 'roll wits 1 horror=1 as=Rita dice=1', 'injure Rita');
    table.rita('roll for trauma dice=1');
    expect(table.waiting()).toEqual(['injury']);
    expect(table.why('roll Trauma')).toBe('no-prompt');
  });

  test('answers the next prompt when they say nothing of the roll', () => {
    const table = withRita('ask Rita wits', 'ask Rita wits');
    table.rita('roll and hope dice=4');
    table.rita('roll wits 1 "room 12" dice=4');
    expect(table.waiting()).toEqual([]);
  });
});

describe('insight', () => {
  test.each(['insight success', 'insight +1 success', 'insight for one more success'])(
    'adds a success by "%s"',
    (text) => {
      expect(withRita('roll wits 1 as=Rita dice=6').rita(text).summary).toContain('That makes 2 successes');
    },
  );

  test('for advantage is not taken for an idea', () => {
    expect(withRita().refused('gm', 'insight advantage as=Rita').message).toContain('roll wits 2 insight');
  });
});

test("damage beyond a weapon's own, and 2, is the GM's to give", () => {
  const table = withRita('foe Ghoul', 'set Ghoul pool=0', 'arm Rita Axe skill=melee damage=3');
  expect(table.refused('Rita', 'attack Ghoul 1 damage=4').status).toBe(403);
  expect(table.refused('Rita', 'attack Ghoul 1 ranged damage=3').status).toBe(403);
  table.rita('attack Ghoul 1 ranged damage=2 dice=6');
  table.gm('attack Ghoul 1 damage=4 as=Rita dice=6');
  expect(table.values('Ghoul').limit).toBe(0);
});

describe('the GM', () => {
  test('is told the numbers that a correction came to', () => {
    expect(withRita().gm('set Rita pool=5 limit=2').summary).toBe('Rita now has pool 2 and limit 2.');
  });

  test('is not ignored when picking a sense', () => {
    expect(withRita().why('injure Rita sense=sight', 'gm')).toBe('missing-part');
  });

  test('is heard asking for a roll with disadvantage', () => {
    expect(withRita().gm('ask Rita wits disadvantage').summary).toBe('The GM asks Rita for Wits (disadvantage).');
  });

  test('brings back one who died of a dire injury with a new hour to live', () => {
    const table = withRita('injure Rita Dire', 'wait 2 hours', 'set Rita status=ok', 'scene minutes=30');
    expect(table.values('Rita').status).toBe('wounded');
    table.gm('set Rita status=ok armor=1');
    table.gm('wait 30 minutes');
    expect(table.values('Rita').status).toBe('dead');
  });
});
