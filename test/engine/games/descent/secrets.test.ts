import { describe, expect, test } from 'vitest';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { fight, GHOUL, house, sceneIn, skipTo } from './tables.ts';

const seenBy = (table, who) => JSON.stringify(table.view(who));

describe('a monster', () => {
  test('shows the table the names of its pools, and the House its card', () => {
    const table = fight();
    for (const who of ['everyone', 'Ichabod']) {
      const [{ values, widgets }] = table.view(who).foes;
      expect(values).toEqual({
        defeated: false,
        halfHealth: false,
        pools: ['Torso', 'Claws', 'Legs', 'Maw'],
        disabled: [],
      });
      expect(JSON.stringify(widgets)).not.toMatch(/\d/);
    }
    expect(JSON.stringify(table.view().panels.filter(({ secret }) => secret))).toMatch(/Dodge 3.*Swipe.*1d8\+3.*Wail/);
    expect(JSON.stringify(table.view().panels.filter(({ secret }) => !secret))).not.toMatch(/Swipe|Wail/);
  });

  test('shows the die and the outcome of its Dodge and Stamina, never the target', () => {
    const table = fight({ resistance: { amount: 2 } }, 'set Ghoul special=spent');
    const attack = table.as('Ichabod', 'attack dice=5,2');
    expect(attack.summary).toBe('Ichabod attacks the Torso: 11 damage. Ghoul rolls 2 against Dodge: dodged.');
    expect(attack.rolls[1]).toMatchObject({ total: 2, target: null, outcome: 'success' });
    expect(attack.for('gm').rolls[1].target).toBe(3);
    const stamina = skipTo(table, 'Ghoul').gm('roll as=Ghoul dice=7').for('everyone');
    expect(stamina.beats).toMatchObject([{ total: 7, target: null, outcome: 'failure', needs: '' }]);
  });

  test("shows an attack's damage, and not its name, dice or bonus", () => {
    const told = skipTo(fight(), 'Ghoul').gm('strike Ichabod dice=4').for('Ichabod');
    expect(told).toMatchObject({ summary: 'Ghoul attacks Ichabod: 7 damage. It swings.', rolls: [] });
    expect(JSON.stringify(told)).not.toContain('Swipe');
  });

  test('is announced at half health once, and says what a disabled pool did', () => {
    const table = fight({ torso: 24 });
    expect(table.as('Ichabod', 'attack claws dice=5,8').summary).toContain('Claws disabled. Its blows are weaker.');
    expect(table.as('Frankenstein', 'attack dice=5,8').for('everyone').summary).toContain('Half health');
    expect(table.as('Madeline', 'attack dice=1,8').summary).not.toContain('Half health');
    expect(table.view('everyone').foes[0].health.text).toBe('Half health');
  });

  test('has no odds on its rolls, until their score is revealed', () => {
    const table = fight();
    expect(table.preview('gm', 'roll dodge as=Ghoul').odds).toEqual([]);
    table.gm('reveal dodge');
    expect(table.preview('gm', 'roll dodge as=Ghoul').odds).toMatchObject([{ chance: 3 / 8 }]);
  });

  test('changes nothing that the table sees by lying in wait', () => {
    const table = fight({}, 'set Ghoul torso=0');
    const before = seenBy(table, 'everyone');
    table.gm('foe Lodger hidden');
    expect(seenBy(table, 'everyone')).toBe(before);
    expect(table.view().foes[1].offers[0].note).toBe('Hidden: this reveals it');
  });

  test('is corrected unseen', () => {
    expect(fight().gm('set Ghoul torso=41').for('Ichabod').beats).toEqual([]);
  });

  test('gives up what the House reveals, and no more', () => {
    const table = fight();
    expect(table.refused('Ichabod', 'reveal dodge').status).toBe(403);
    expect(table.gm('reveal dodge').for('everyone').summary).toBe('Ghoul: Dodge 3.');
    expect(table.as('Ichabod', 'attack').rolls[1].target).toBe(3);
    expect(table.view('everyone').foes[0].values).not.toHaveProperty('torso');
    table.gm('reveal Ghoul card');
    expect(seenBy(table, 'everyone')).toMatch(/"max":60.*Swipe/);
  });
});

describe('a scene', () => {
  const inStudy = (card, more = {}) => house({ cards: { scenes: { Door: card }, ...more } }, 'go study');

  test('looks the same to the table whatever its options roll and do', () => {
    const other = sceneIn('study');
    other.options = [
      { label: 'Think', success: { text: 'Ouch.', who: 'random', damage: 9 } },
      { ...sceneIn('study').options[0], label: 'Leave', roll: 'arc' },
    ];
    const [first, second] = [sceneIn('study'), other].map((card) => {
      const table = inStudy(card);
      const drawn = table.gm('next');
      return ['everyone', 'Ichabod', 'Madeline'].map((who) => [
        drawn.for(who),
        table.view(who),
        who !== 'everyone' &&
          ['choose 1', 'choose 2', 'choose 1 dice=3', 'roll'].map((text) => table.preview(who, text)),
      ]);
    });
    expect(first).toEqual(second);
  });

  test('shows the House each statistic, and the table once it is revealed', () => {
    const table = inStudy(sceneIn('study'));
    table.gm('next');
    expect(table.view().panels.find(({ secret }) => secret).widgets[0].rows[0].detail).toMatch(/^INT/);
    table.gm('reveal options');
    expect(seenBy(table, 'Ichabod')).toContain('Think (INT, 50%)');
  });

  test("a room's deck is the House's alone", () => {
    const table = inStudy(sceneIn('study'), { monsters: { Lurker: { ...GHOUL, room: 'study' } } });
    expect(seenBy(table, 'gm')).toContain('2 cards to come');
    for (const who of ['everyone', 'Ichabod']) expect(table.view(who)).toEqual(house('go study').view(who));
  });
});

describe('Secret', () => {
  const atTheDoor = (...lines) => house({ cards: { scenes: { Door: sceneIn('study') } } }, ...lines);

  test.each([
    ['a turn', () => fight({}, 'grant dynamite Ichabod'), 5],
    ['a Stamina roll', () => skipTo(fight({}, 'set Frankenstein first-special=spent'), 'Frankenstein'), 3],
    [
      'a dodge',
      () => fight({}, ...['Ichabod', 'Frankenstein', 'Madeline'].map((name) => `dismiss ${name}`), 'strike Ichabod'),
      3,
    ],
    ['a scene', () => atTheDoor('go study', 'next', 'choose 1'), 3],
  ])('is on every form that rolls in %s, and keeps its dice from the stream', (_, setUp, forms) => {
    const [{ name }] = setUp().view().prompts;
    const rolls = offersOf(setUp().view(name)).filter(({ odds }) => odds);
    expect(rolls).toHaveLength(forms);
    for (const offer of rolls) {
      const told = setUp()
        .as(name, compose(offer, { secret: true }))
        .for('everyone');
      expect(told, offer.label).toMatchObject({ rolls: [], summary: `${name} rolls in secret.` });
    }
  });

  test('holds back a kill, and the seats play on through the next fight', () => {
    const table = fight({ torso: 1 });
    table.as('Ichabod', 'attack secret dice=8,8');
    expect(table.view('everyone').foes[0].values.defeated).toBe(false);
    table.gm('foe Rat torso=1');
    expect(table.view('Ichabod').prompts.map(({ title }) => title)).toEqual(['Your turn']);
    table.as('Ichabod', 'attack dice=8,8');
    table.as('Madeline', 'go study');
    table.gm('next');
    expect([table.values().found, table.values('Madeline').xp]).toEqual([['key'], 2]);
  });

  test.each([
    [[], 'go study'],
    [['go study'], 'next'],
    [['go study', 'next'], 'choose 1'],
    [['go study'], 'restart'],
  ])('is refused after %j for "%s", which every page would show', (lines, text) => {
    expect(atTheDoor(...lines).refused('gm', `${text} secret`)).toMatchObject({ status: 409, code: 'not-secret' });
  });
});

test.each([
  [['go study', 'next'], 1, 'Ichabod chooses: Leave.'],
  [[], 1, 'The Study'],
])("a ballot's answer after %j is the one offered, though the cards change", (lines, place, told) => {
  const door = sceneIn('study');
  const table = house({ cards: { scenes: { Door: door } } }, ...lines);
  const { move } = table.view().panels.find(({ ballot }) => ballot).ballot.options[place];
  table.rules = house({
    cards: { scenes: { Door: { ...door, options: [...door.options].reverse() } } },
  }).rules;
  expect(table.gm(move).summary).toContain(told);
});
