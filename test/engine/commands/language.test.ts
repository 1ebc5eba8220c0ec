import { describe, expect, test } from 'vitest';
import { house } from '../../../engine/games/house/index.ts';
import { quoted as quote } from '../../../engine/text.ts';
import { given } from '../../support/given.ts';

const table = () =>
  given(house, 'add Stevin rating=3 stealth=4 "lock picking"=5', `add "Zoë O'Neil" rating=2`, 'add Arduk');
const rolled = (text) => table().gm(text);

describe('the same command, however it is typed', () => {
  test.each([
    'roll vs=3 boon as=Stevin dice=2,4,1,1',
    '!ROLL VS 3 BOON AS stevin DICE 2 4 1 1',
    'roll dice=2, 4, 1, 1 boon as = Stevin vs3',
    'roll vs. 3 boon as:Stevin dice=2,4,1,1',
    '  r  boon\u00a0vs.3 as="Stevin" dice=2,4,1,1 \u{E0000}',
    'ｒｏｌｌ ｖｓ＝３ ｂｏｏｎ as=Stevin dice=2,4,1,1',
    'roll boon, vs 3, as Stevin, dice=2;4;1;1',
  ])('%j', (text) => {
    expect(rolled(text).rolls).toEqual(rolled('roll vs=3 boon as=Stevin dice=2,4,1,1').rolls);
    expect(rolled(text).summary).toBe('Stevin rolls 9 against 10. The house offers its help.');
  });

  test.each([
    '"Zoë O\'Neil"',
    '“zoe o’neil”',
    '«Zoe\u0308 ONeil»',
    "'Zoe O'Neil'",
    'Zoe O`Neil',
    'zoë',
    '„ZOË OʼNEIL“',
  ])('the name %s', (name) => {
    expect(rolled(`wound ${name} 2`).summary).toBe("Zoë O'Neil suffers a Rating 2 wound.");
  });

  test.each(['Stevin Arduk', 'Stevin,Arduk', 'Stevin and Arduk', 'stevin, arduk, Stevin'])('the names %s', (names) => {
    expect(rolled(`ask ${names} vs 3`).summary).toBe('The GM asks Stevin and Arduk to roll.');
  });

  test.each(['add Ada rating=2 stealth=4', 'add rating 2 Ada Stealth 4', 'ADD Ada stealth4, rating2'])('%j', (text) => {
    const played = given(house, text);
    expect(played.state.characters).toMatchObject([
      { name: 'Ada', rating: 2, specialties: [{ name: 'stealth', rating: 4 }] },
    ]);
  });

  test('a specialty of two words, with or without quotes', () => {
    for (const typed of ['lock picking', '"Lock Picking"', 'lock-picking']) {
      expect(rolled(`roll ${typed} as=Stevin dice=1,1,1`).rolls[0].total).toBe(7);
    }
  });

  test('words that people put around a name, or after a call', () => {
    const played = given(
      house,
      'add Ada rating=3',
      'foe Crawler rating=3',
      'defend against the crawler as=Ada dice=3,3,2',
    );
    expect(played.as('Ada', 'call upon the house').rolls[0].outcome).toBe('success');
    expect(played.refused('Ada', 'roll attack the Crawler').message).toContain('attack Crawler, or defend Crawler');
  });

  test('brackets, a full stop, and a label before the dice', () => {
    expect(rolled('roll as=Stevin (stealth) (boon) dice=1,2,3,1 vs 3.').rolls).toMatchObject([
      { total: 9, target: 10 },
    ]);
    expect(rolled('roll "pick lock" as "Stevin" 2d6 dice=1,2').summary).toBe('Stevin rolls 2d6 (pick lock): 3.');
  });

  test('names that run into keywords, labels or each other', () => {
    const played = given(house, 'add Ann', 'add Anna', 'add Bob', 'add Bane');
    expect(played.gm('ask Ann a quick look vs 3').summary).toBe('The GM asks Ann to roll (a quick look).');
    expect(played.gm('ask Ann Bane vs 3 bane').summary).toBe('The GM asks Ann and Bane to roll.');
    expect(played.refused('gm', 'ask Ann Bbo vs 3').message).toContain('Did you mean Bob?');
    for (const name of ['Secret Keeper', 'The Hidden']) {
      expect(played.refused('gm', `foe ${name} rating=3`).code).toBe('flag-in-name');
      expect(played.gm(`foe "${name}" rating=3`).for('everyone').summary).toContain(name);
    }
    expect(played.refused('gm', 'set Ann racing=4').message).toContain('"racing" in quotes');
    expect(played.gm('set Ann "racing"=4').summary).toBe('Ann now has racing 4.');
  });

  test('numbered foes, with a number after them', () => {
    const played = given(house, 'foe Crawler rating=9 count=12', 'wound Crawler 1 2', 'wound crawler12 1');
    expect([played.values('Crawler 1').wounds, played.values('Crawler 12').wounds]).toEqual([[2], [1]]);
    expect(played.refused('gm', 'remove Crawler').code).toBe('ambiguous-name');
  });
});

describe('labels', () => {
  const labelOf = (text) => rolled(`roll as=Stevin ${text}`).beats[0].label;

  test('start at the first unknown word, after which only vs N and parts with = count', () => {
    const { rolls, beats } = rolled('roll quiet as a mouse, with stealth vs 2 rating=1 as=Stevin dice=6,6,1');
    expect(beats[0].label).toBe('quiet as a mouse, with stealth');
    expect(rolls).toMatchObject([{ total: 13, target: 9 }]);
    expect(labelOf('man vs nature')).toBe('man vs nature');
  });

  test('in quotes may hold anything', () => {
    for (const label of ['to call for help', 'say "boon" \\ 2d6 = x', 'the “secret” door', '<b>👩‍👩‍👧</b>'])
      expect(labelOf(quote(label))).toBe(label);
    expect(labelOf('"to call for help" boon')).toBe('to call for help · Boon');
  });
});

describe('nothing is rolled on a guess', () => {
  test.each([
    ['roll to call for help', /quotes: "to call for help"/],
    ['roll sneak vs 3 boon', /part of the label/],
    ['roll vs 3 bnae', /Did you mean bane/],
    ['roll vs 3 stelth', /Did you mean stealth/],
    ['roll ratng 4', /Did you mean rating/],
    ['roll sv 3', /Did you mean vs/],
    ['roll v 3', /Did you mean vs/],
    ['roll vs', /vs takes a whole number/],
    ['roll vs 3 hide rating 4', /Is "rating 4" part of the label/],
    ['roll vs Crawler', /from 0 to 99, not Crawler/],
    ['roll d', /What is d for/],
    ['roll against 3', /Did you mean vs/],
    ...['2f6', '2s6+1', 'dd6', '1-100', '2+3', 'stealth+1'].map((typed) => [`roll ${typed}`, /What is .* for/]),
    ['roll vs 2.5', /whole number/],
    ['roll vs 3 vs 4', /given twice/],
    ['roll vs 3 4', /What is 4 for/],
    ['roll vs 3 +1', /What is \+1 for/],
    ['roll boon=2', /boon boon/],
    ['roll bonus=2', /no part called bonus/],
    ['roll "unfinished', /never closed/],
    ['rol vs 3', /Did you mean roll/],
    ['', /no command/],
  ])('%j', (text, cause) => {
    expect(table().refused('Stevin', text)).toMatchObject({ status: 400, message: expect.stringMatching(cause) });
  });

  test('a misspelt name gets a suggestion, and never becomes a label', () => {
    const message = 'No one is called Stevn. Did you mean Stevin?';
    for (const text of [
      'roll as=Stevn',
      'ask Stevn vs 3',
      'ask Arduk Stevn vs 3',
      'wound Arduk Stevn 2',
      'doom Stevn +1',
    ]) {
      expect(table().refused('gm', text), text).toEqual({ status: 400, code: 'unknown-character', message });
    }
  });

  test('entered dice must be as many as are rolled, and faces that the dice have', () => {
    const order = 'In order: 2d6 (action), 1d6 (house).';
    expect(table().refused('gm', 'roll as=Stevin dice=1,2').message).toBe(
      `This takes 3 dice, not the 2 entered. ${order}`,
    );
    expect(table().refused('gm', 'roll as=Stevin dice=1,2,3,4').message).toBe(
      `This takes 3 dice, not the 4 entered. ${order}`,
    );
    expect(table().refused('gm', 'roll as=Stevin dice=1,7,3').message).toBe('Die 2 is a d6, which cannot show 7.');
    expect(rolled('roll as=Stevin dice=1,2,1').beats[0].entered).toBe(true);
  });

  test('a preview refuses what the command would', () => {
    for (const text of ['roll as=Stevin dice=1,2,7', 'roll as=Stevin dice=1', 'roll 1d6/0'])
      expect(table().preview('gm', text).status, text).toBe(400);
    expect(table().preview('gm', 'roll vs 3 as=Stevin dice=1,2,3').odds[0].chance).toBe(126 / 216);
  });

  test('a command over 500 characters is too large', () => {
    expect(table().refused('gm', `roll d6 ${'x'.repeat(500)}`)).toMatchObject({
      status: 413,
      message: expect.stringContaining('500'),
    });
  });
});
