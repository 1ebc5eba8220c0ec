import { describe, expect, test } from 'vitest';
import { fight, GHOUL, house, skipTo, waiting } from './tables.ts';

const hp = (table, name = 'Ghoul') => [table.values(name).torso, ...table.values(name).limbs];

/** The Ghoul's pools after one move. Entered dice are the damage, then its Dodge. */
function after(table, who, text) {
  skipTo(table, who).as(who, text);
  return hp(table);
}

describe('turns', () => {
  test('refuse whoever is not up, and change nothing', () => {
    const table = fight();
    const before = table.state;
    const refusal = { status: 409, code: 'not-your-turn', message: 'It is Ichabod’s turn, not Madeline’s.' };
    expect(table.refused('Madeline', 'attack')).toEqual(refusal);
    expect(table.refused('Madeline', 'special stare')).toEqual(refusal);
    expect(table.refused('gm', 'strike').code).toBe('not-your-turn');
    expect(table.refused('Ichabod', 'strike').status).toBe(403);
    expect(table.refused('Ichabod', 'dodge').code).toBe('no-prompt');
    expect(house().refused('Ichabod', 'attack').code).toBe('no-fight');
    expect(table.state).toBe(before);
  });

  test('end with the monster, and the survivors gain 1 XP', () => {
    const table = fight({ torso: 7 }, 'set Madeline torso=0');
    table.as('Ichabod', 'attack dice=1,8');
    expect(table.state.characters.map(({ xp }) => xp)).toEqual([1, 1, 0]);
    expect([table.values('Ghoul').defeated, waiting(table)]).toEqual([true, []]);
  });

  test('take in several monsters, each in turn, but not a hidden one', () => {
    const table = house('foe Rat torso=5 dodge=0 damage=1d4 count=2', 'foe Ghoul hidden');
    expect(table.refused('Ichabod', 'attack').message).toBe('Which monster: Rat 1 or Rat 2?');
    table.as('Ichabod', 'attack Rat 1 dice=1,1');
    expect(waiting(skipTo(table, 'Rat 2'))).toEqual(['Rat 2: Your turn']);
    expect(table.view('everyone').foes.map(({ name }) => name)).toEqual(['Rat 1', 'Rat 2']);
  });

  test('start with a hidden monster at a bare reveal, and not at the telling of a secret', () => {
    const table = house('foe Ghoul hidden');
    expect(table.refused('gm', 'reveal hp').code).toBe('no-foes');
    table.gm('reveal');
    expect(table.view('everyone')).toMatchObject({ foes: [{ name: 'Ghoul' }], values: { phase: 'fight' } });
  });

  test('a secret move does not make the rest of the fight secret', () => {
    const table = fight();
    expect(table.as('Ichabod', 'attack secret').for('everyone').rolls).toEqual([]);
    expect(table.as('Frankenstein', 'attack').for('everyone').rolls).toHaveLength(2);
  });
});

describe("a Human's attack", () => {
  test('deals a d8 and the best statistic, or the one named', () => {
    expect(after(fight(), 'Ichabod', 'attack dice=5,4')).toEqual([49, 10, 9, 8]);
    expect(after(fight(), 'Ichabod', 'attack arc dice=5,4')[0]).toBe(53);
    expect(fight().preview('Ichabod', 'attack')).toEqual({ ok: true, odds: [], note: '7 to 14 damage' });
  });

  test('is quartered by a dodge, rounding down', () => {
    expect(after(fight(), 'Ichabod', 'attack dice=5,3')[0]).toBe(58);
  });

  test('as a Called Shot meets 1 more Dodge, and spares the Torso', () => {
    expect(after(fight(), 'Ichabod', 'attack claws dice=2,4')).toEqual([60, 8, 9, 8]);
    expect(after(fight(), 'Ichabod', 'attack Ghoul claws dice=2,5')).toEqual([60, 2, 9, 8]);
  });

  test('overflows to the Torso, and wholly so from a disabled pool', () => {
    const table = fight();
    expect(after(table, 'Ichabod', 'attack maw dice=5,8')).toEqual([57, 10, 9, 0]);
    expect(after(table, 'Madeline', 'attack maw dice=5,8')).toEqual([46, 10, 9, 0]);
  });

  test.each([
    ['left-arm=0', 54],
    ['left-arm=0 right-arm=0', 57],
  ])('is weakened by %s', (arms, left) => {
    expect(after(fight({}, `set Ichabod ${arms}`), 'Ichabod', 'attack dice=7,8')[0]).toBe(left);
  });

  test('is reduced by arms, then the dodge, then Resistance, and never below 0', () => {
    const table = () => fight({ resistance: { amount: 1 } }, 'set Ichabod left-arm=0 dex=15');
    // 23, 11, 2, 1. Resistance before the dodge would leave 2.
    expect(after(table(), 'Ichabod', 'attack dice=8,1')[0]).toBe(59);
    expect(after(fight({ resistance: { amount: 5 } }), 'Ichabod', 'attack dice=1,1')[0]).toBe(60);
  });

  test('meets Resistance only of its type, or while its condition holds', () => {
    const toLightning = { resistance: { amount: 5, against: ['Lightning'] } };
    expect(after(fight(toLightning), 'Ichabod', 'attack dice=4,8')[0]).toBe(50);
    expect(after(fight(toLightning), 'Frankenstein', 'special lightning rod dice=4,4,8')[0]).toBe(57);
    const cornered = fight({ torso: 40, resistance: { amount: 3, onlyAtHalfHealth: true } });
    expect(['Ichabod', 'Frankenstein', 'Madeline'].map((who) => after(cornered, who, 'attack dice=4,8')[0])).toEqual([
      30, 20, 13,
    ]);
  });
});

describe('specials', () => {
  test('Lightning Rod is rolled once and dodged once, for every pool, with nothing left over', () => {
    expect(after(fight(), 'Frankenstein', 'special Lightning Rod dice=4,5,8')).toEqual([51, 1, 0, 0]);
    expect(after(fight(), 'Frankenstein', 'special Lightning Rod dice=4,5,1')).toEqual([58, 8, 7, 6]);
  });

  test('what cannot be dodged goes to the Torso', () => {
    const table = skipTo(fight(), 'Madeline');
    expect(table.refused('Madeline', 'special scream claws').code).toBe('no-called-shot');
    expect(after(table, 'Madeline', 'special scream dice=6')[0]).toBe(54);
  });

  test('healing goes to one pool, never past its start, and never to one at 0', () => {
    const table = skipTo(
      fight({}, 'set Ichabod torso=5 left-arm=2 left-leg=0', 'set Madeline torso=0'),
      'Frankenstein',
    );
    expect(table.refused('Frankenstein', 'special stitch Ichabod left leg').code).toBe('disabled');
    expect(table.refused('Frankenstein', 'special stitch Madeline').code).toBe('dead');
    expect(table.refused('Frankenstein', 'special stitch').code).toBe('unhurt');
    table.as('Frankenstein', 'special stitch Ichabod left arm dice=8');
    expect(hp(table, 'Ichabod')).toEqual([5, 7, 7, 0, 5]);
  });

  test('a second guard adds what it says', () => {
    const table = fight({}, 'use psalm as=Ichabod', 'set Ichabod first-special=charged second-special=charged');
    expect(skipTo(table, 'Ichabod').as('Ichabod', 'use psalm').summary).toContain(
      'Every Human gains +2 Dodge until this fight ends, which makes +4.',
    );
    expect(table.values('Madeline').dodge).toBe(7);
  });

  test('a guard lasts for the fight, and a stun for one turn', () => {
    const table = fight({}, 'special psalm as=Ichabod', 'dismiss Frankenstein', 'special stare as=Madeline');
    expect(table.values('Madeline').dodge).toBe(5);
    expect(table.values().round).toBe(2);
    expect(skipTo(table, 'Ghoul').values().round).toBe(2);
    table.gm('remove Ghoul');
    expect(table.values('Madeline').dodge).toBe(3);
  });

  test('stay spent between fights, until a Stamina roll at the start of a turn', () => {
    const table = fight({}, 'special charge as=Ichabod', 'remove Ghoul', 'foe Ghoul');
    expect(table.refused('Ichabod', 'attack').code).toBe('stamina-first');
    table.as('Ichabod', 'stamina dice=4');
    expect(table.refused('Ichabod', 'special charge')).toMatchObject({ status: 409, code: 'special-spent' });
    expect(table.view('Ichabod').prompts[0].offers.map(({ label }) => label)).toEqual(['Attack', 'Psalm']);
    table.as('Ichabod', 'attack');
    skipTo(table, 'Ichabod').as('Ichabod', 'roll dice=3');
    expect([table.values('Ichabod').spent, waiting(table)]).toEqual([[], ['Ichabod: Your turn']]);
  });
});

describe('an item', () => {
  test('takes the turn, minds no arm, and works once', () => {
    const table = fight({}, 'grant dynamite Ichabod', 'set Ichabod left-arm=0');
    expect(table.refused('Ichabod', 'give dynamite Madeline').code).toBe('in-a-fight');
    expect(after(table, 'Ichabod', 'use dynamite dice=5,6')[0]).toBe(49);
    expect(waiting(table)).toEqual(['Frankenstein: Your turn']);
    expect(skipTo(table, 'Ichabod').refused('Ichabod', 'use dynamite').code).toBe('item-used');
  });
});

describe("the monster's turn", () => {
  const houseUp = (changes, ...lines) => skipTo(fight(changes, ...lines), 'Ghoul');

  test.each([
    [4, 19],
    [3, 28],
  ])('rolls damage, and the Human dodges: a %i leaves %i', (face, left) => {
    const table = houseUp();
    table.gm('strike Madeline dice=8');
    table.as('Madeline', `dodge dice=${face}`);
    expect(table.values('Madeline').torso).toBe(left);
  });

  test('7 damage to a leg of 5 disables it, and 2 go to the Torso', () => {
    const table = houseUp();
    table.gm('strike Ichabod left leg dice=4');
    expect(table.preview('Ichabod', 'roll').odds).toMatchObject([{ chance: 4 / 8 }]);
    expect(table.as('Ichabod', 'roll dice=5').moments).toContain('limb');
    expect(table.values('Ichabod')).toMatchObject({ torso: 28, limbs: [7, 7, 0, 5], dodge: 2 });
    table.gm('set Ichabod right-leg=0');
    expect(table.values('Ichabod').dodge).toBe(1);
  });

  test('with nobody named, picks a random Human before the damage', () => {
    const table = houseUp();
    table.gm('roll as=Ghoul dice=8,3,2');
    expect(waiting(table)).toEqual(['Frankenstein: 5 damage to your torso']);
  });

  test('an attack on everyone is rolled once, dodged by each, and calls no shot', () => {
    const table = houseUp();
    expect(table.refused('gm', 'strike special left arm').code).toBe('no-called-shot');
    table.gm('strike special dice=7');
    for (const [name, face] of Object.entries({ Madeline: 1, Ichabod: 8, Frankenstein: 8 }))
      table.as(name, `roll dice=${face}`);
    expect(table.state.characters.map(({ torso }) => torso.hp)).toEqual([22, 22, 28]);
  });

  test('an attack may be undodgeable, and may heal its maker', () => {
    const table = houseUp({ attack: { ...GHOUL.attack, undodgeable: true, heal: 9 } }, 'set Ghoul torso=55');
    table.gm('strike Ichabod dice=1');
    expect([table.values('Ichabod').torso, table.values('Ghoul').torso]).toEqual([26, 60]);
  });

  test('its special starts charged, and comes back by Stamina', () => {
    const table = houseUp();
    table.gm('strike special');
    expect(waiting(skipTo(table, 'Ghoul'))).toEqual(['Ghoul: Its Stamina']);
    table.gm('roll as=Ghoul dice=5');
    expect(table.refused('gm', 'strike special').code).toBe('special-spent');
    table.gm('strike Ichabod');
    skipTo(table, 'Ghoul').gm('stamina as=Ghoul dice=4');
    expect(table.gm('strike special').ok).toBe(true);
  });

  test('suffers what its disabled pools say', () => {
    const table = houseUp({}, ...['claws', 'legs', 'maw'].map((pool) => `set Ghoul pool=${pool} hp=0`));
    expect(table.values('Ghoul')).toMatchObject({ dodge: 1, stamina: 3 });
    expect(table.refused('gm', 'strike special').code).toBe('no-special');
    expect(table.gm('strike Ichabod dice=4').rolls[0].total).toBe(5);
  });

  test('has its smaller Torso against two Humans', () => {
    const cards = { monsters: { Ghoul: { ...GHOUL, torsoForTwo: 33 } } };
    expect(house({ cards }, 'remove Madeline', 'foe Ghoul').values('Ghoul').torso).toBe(33);
    expect(house({ cards }, 'set Madeline torso=0', 'foe Ghoul').values('Ghoul').torso).toBe(60);
  });
});
