import { describe, expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { given } from '../../../support/given.ts';
import { cardIn, carried, sheetOf, sidesIn, waiting, withAda } from './table.ts';

const EMPTY_SEAT = { role: 'seat', character: null };
const rolled = (...lines) => given(liminal, 'create Ada dice=6,6,6,1,1,1,3,3,4,5', ...lines);
const packed = (dice) => rolled('keep as=Ada', 'story as=Ada', `pack as=Ada dice=${dice}`);

describe('a new investigator', () => {
  test('rolls a background, a first encounter, nine traits and an age of 2d20+16', () => {
    const answer = rolled('keep as=Ada').gm('story as=Ada dice=6,5,4,9,1,2,3,6,2,7,5,10,11');
    expect(sidesIn(answer)).toEqual([[20], [10], Array(9).fill(10), [20, 20]]);
    expect(cardIn(answer)).toMatchObject({ title: 'Ada', kicker: 'Archivist, 37' });
    expect(cardIn(answer).body).toMatch(
      /^Read pages.*Lanky, Tattooed skin, Bald hair, Broken face, Cryptic speech, Frayed clothing, Cautious, Nervous, Cursed/,
    );
  });

  test('rolls only what the player has not chosen', () => {
    const table = rolled('keep as=Ada');
    expect(sidesIn(table.as('Ada', 'story background="Night porter" encounter=10 age=61'))).toEqual([
      Array(9).fill(10),
    ]);
    expect(sheetOf(table).story).toMatchObject({ background: 'Night porter', age: 61 });
  });

  test('gets a phone, 3d10 × 3d10 dollars, a weapon, gear, a memento and a bonus', () => {
    const table = packed('2,2,1,2,3,10,10,10,1,10,5,6,20');
    expect(carried(table)).toEqual([
      'Flip phone, notebook and pen',
      'Armored vest',
      'Ivory necklace',
      'A will',
      'Black bloc duffle',
    ]);
    expect(table.values('Ada')).toMatchObject({ cash: 180, armor: 1, stressArmor: 1, slots: 5 });
    expect(waiting(table)).toEqual([]);
  });

  test('picks among the weapons that the die allows, and may find magic', () => {
    const table = packed('2,3,1,1,1,1,1,1,16,1,1,20');
    expect(waiting(table)).toEqual(['pick', 'spell']);
    expect(table.refused('Ada', 'pick Rifle').message).toContain('Pistol, Dagger, Baton or Taser and mace');
    table.as('Ada', 'pick taser');
    expect(carried(table)).toEqual(expect.arrayContaining(['Smartphone, notebook and pen', 'Taser and mace']));
  });

  test('can be made from chat with create and bare rolls, whatever the dice', () => {
    for (let seed = 0; seed < 40; seed++) {
      const table = given(liminal, { seed });
      table.as({ ...EMPTY_SEAT, chat: true }, '!create Ada Marsh');
      while (table.state.prompts.length) table.as('Ada Marsh', '!roll');
      const { hp, maxHp, cash } = table.values('Ada Marsh');
      expect([hp, cash >= 9]).toEqual([maxHp, true]);
    }
  });
});

describe('a seat', () => {
  const offered = (table, who) => table.view(who).panels.flatMap(({ offers }) => offers.map(({ id }) => id));

  test('is offered a character when it has none, or one who is dead or lost', () => {
    const table = withAda();
    expect([offered(table, EMPTY_SEAT), offered(table, 'Ada')]).toEqual([['create'], []]);
    for (const text of ['hurt Ada 99', 'stress Ben 99']) table.gm(text);
    expect([offered(table, 'Ada'), offered(table, 'Ben')]).toEqual([['create'], ['create']]);
  });

  test('puts its new character on stream in the place of the dead one', () => {
    const table = withAda('hurt Ada 99');
    table.as('Ada', 'create Cleo');
    expect(table.view().characters.at(-1).name).toBe('Ada');
    expect(
      table
        .view('everyone')
        .characters.filter(({ onStream }) => onStream)
        .map(({ name }) => name),
    ).toEqual(['Ben', 'Cleo']);
  });

  test('is never kept out by the dead, but is by twelve of the living', () => {
    const table = withAda();
    let name = 'Ada';
    for (let life = 1; life <= 20; life++) {
      table.gm(`hurt "${name}" 99`);
      table.as(name, `create "Heir ${life}"`);
      name = `Heir ${life}`;
    }
    expect(table.state.characters).toHaveLength(12);
    expect(table.state.characters.at(-1).name).toBe('Heir 10');
    expect(table.values('Ben').status).toBe('ok');
    const full = given(liminal, ...Array.from({ length: 12 }, (_, at) => `add "Guest ${at}"`));
    expect(full.refused(EMPTY_SEAT, 'create Ada').code).toBe('too-many-characters');
  });
});

describe('an associate', () => {
  test('has rolled scores, a d6 weapon and a story, and is paid each day', () => {
    const table = withAda('set Ada cash=100', 'foe Imp', 'hire Sam by=Ada dice=1,2,3,4,5,6,2,2,2,4');
    expect(table.values('Sam')).toMatchObject({ str: 6, dex: 15, ctrl: 6, hp: 4 });
    expect([sidesIn(table.gm('attack as=Sam')), sheetOf(table, 'Sam').story.traits.length]).toEqual([[[6]], 9]);
    expect(table.gm('wait night').summary).toContain('Ada pays Sam $75');
    expect(table.gm('wait night').summary).toContain("Ada cannot pay Sam's $75");
    expect(table.values('Ada').cash).toBe(25);
  });

  test('who is an expert has 3 HP and their tools, for $300 a day', () => {
    const table = withAda();
    expect(table.gm('hire Sam expert=Locks').summary).toContain('$300 a day');
    expect([table.values('Sam').hp, carried(table, 'Sam')]).toEqual([3, ['Tools: Locks']]);
  });
});
