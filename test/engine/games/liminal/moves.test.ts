import { describe, expect, test } from 'vitest';
import { liminal } from '../../../../engine/games/liminal/index.ts';
import { given } from '../../../support/given.ts';
import { sameEntries } from '../../../support/same-entry.ts';
import { carried, idOf, pressed, sheetOf, sidesIn, waiting, withAda } from './table.ts';

const PARTY = ['add Ada str=12 dex=9 ctrl=14 hp=4 cash=500', 'add Ben hp=9'];
const FIGHT = ['foe Imp hp=30', 'take Pistol as=Ada', 'take Dagger as=Ada'];
const AFRAID = 'set Ada fallout=14';
const CULT = ['foe Company Man', 'foe Drone count=2'];
const NEWCOMER = ['create Zed', 'keep as=Zed', 'story as=Zed'];
const SPELL_LOST = ['set Ada magic=yes', 'prepare as=Ada dice=1,1,1,1,1,1'];
const [SPELL] = carried(withAda(...SPELL_LOST));

/** The move has the command's name, which is the text's first word. */
const example = (text, args, ...setup) => ({
  given: [...PARTY, ...setup],
  text,
  move: { name: text.split(' ')[0], args },
});

const NUMBERS = { hp: 5, str: 6, dex: 7, ctrl: 8, armor: 1, stressArmor: 2 };
const TYPED_NUMBERS = 'hp=5 str=6 dex=7 ctrl=8 armor=1 stress-armor=2';
const EDGES = { advantage: true, disadvantage: true };

describe('the text and the move give the same entry', () => {
  sameEntries(liminal, [
    example(
      'roll strength adv dis embody as=Ada the door',
      { ability: 'str', ...EDGES, embody: true, label: 'the door', as: 'Ada' },
      AFRAID,
    ),
    example(
      'save dex adv dis embody as=Ada the gap',
      { ability: 'dex', ...EDGES, embody: true, label: 'the gap', as: 'Ada' },
      AFRAID,
    ),
    example('saves', {}, ...FIGHT, 'ask Imp dex'),
    example('ask Ada Ben ctrl adv dis the hum', { who: ['Ada', 'Ben'], ability: 'ctrl', ...EDGES, label: 'the hum' }),
    example('hurt all d6 dex a fall', { who: ['all'], expression: 'd6', ability: 'dex', label: 'a fall' }),
    example('hurt Ada 2', { who: ['Ada'], amount: 2 }),
    example('stress Ada contact the hum', { who: ['Ada'], grade: 'contact', label: 'the hum' }),
    example('stress Ada 2', { who: ['Ada'], amount: 2 }),
    example('stress Ada d4', { who: ['Ada'], expression: 'd4' }),
    example('suffer as=Ada', { as: 'Ada' }, 'vehicle Van', 'crash Van Ada 9'),
    example('rest Ada', { who: ['Ada'] }, 'hurt Ada 2'),
    example('aid Ada', { who: 'Ada' }, 'set Ada status=dying'),
    example('heal Ada dex 1', { who: ['Ada'], ability: 'dex', amount: 1 }, 'hurt Ada 3 dex'),
    example(
      'douse Imp',
      { who: 'Imp' },
      ...FIGHT,
      'take Molotov cocktail as=Ben',
      'attack Imp Molotov cocktail as=Ben',
    ),
    example('deprive Ada end', { who: ['Ada'], end: true }, 'deprive Ada'),
    example('fatigue Ada 2', { who: ['Ada'], amount: 2 }),
    example('wait 6 hours', { hours: 6, span: 'hour' }),
    example(
      'attack Imp with pistol and dagger ally=Ben impaired enhanced embody as=Ada',
      {
        who: ['Imp'],
        weapons: ['Pistol', 'Dagger'],
        ally: ['Ben'],
        impaired: true,
        enhanced: true,
        embody: true,
        as: 'Ada',
      },
      ...FIGHT,
      AFRAID,
    ),
    example('attack all blast scatter as=Imp', { who: ['all'], blast: true, scatter: true, as: 'Imp' }, ...FIGHT),
    example(
      'attack Ben through="Drone 2" as="Company Man"',
      { who: ['Ben'], through: 'Drone 2', as: 'Company Man' },
      ...CULT,
    ),
    example('retreat adv dis embody as=Ada', { ...EDGES, embody: true, as: 'Ada' }, AFRAID),
    example('round end', { end: true }, 'round'),
    example('morale Imp leader=Witch adv dis', { who: 'Imp', leader: 'Witch', ...EDGES }, ...FIGHT, 'foe Witch'),
    example('possess Ada as=Ghost', { who: 'Ada', as: 'Ghost' }, 'foe Ghost'),
    example('consume Drone 1 as="Company Man"', { who: 'Drone 1', as: 'Company Man' }, ...CULT),
    example('fallout Threshold Ada', { fallout: 11, who: 'Ada' }),
    example('fallout Ada roll', { who: 'Ada', roll: true }, 'fallout Ada'),
    example('grow as=Ada', { as: 'Ada' }, 'fallout Ada 20', 'hurt Ada 5', 'save as=Ada dice=1'),
    example('invoke 6 Ben as=Ada', { fallout: 6, onlookers: ['Ben'], as: 'Ada' }, 'set Ada fallout=6'),
    example('fear deep water as=Ada', { fear: 'deep water', as: 'Ada' }, AFRAID),
    example(
      'cast Gloom Imp blast impaired enhanced danger embody as=Ada',
      {
        spell: 'Gloom',
        targets: ['Imp'],
        blast: true,
        impaired: true,
        enhanced: true,
        danger: true,
        embody: true,
        as: 'Ada',
      },
      ...FIGHT,
      AFRAID,
      'scroll Ada spell=Gloom',
    ),
    example(
      `prepare "${SPELL}" as=Ada`,
      { copy: SPELL, as: 'Ada' },
      ...SPELL_LOST,
      `drop "${SPELL}" as=Ada`,
      'wait night',
    ),
    example('pass as=Ada', { as: 'Ada' }, 'set Ada magic=yes'),
    example('scroll Ada spell=Gloom', { who: 'Ada', spell: 'Gloom' }),
    example('mutate Ada', { who: 'Ada' }),
    example('omen', {}),
    example(
      'backlash fatigue as=Ada',
      { cost: 'fatigue', as: 'Ada' },
      ...SPELL_LOST,
      'cast danger as=Ada',
      'save as=Ada dice=20',
    ),
    example('take vest bulky damage=6 blast armor=1 stress-armor=2 charges=3 unlisted about="It hums" as=Ada', {
      item: 'vest',
      bulky: true,
      damage: 6,
      blast: true,
      armor: 1,
      stressArmor: 2,
      charges: 3,
      unlisted: true,
      about: 'It hums',
      as: 'Ada',
    }),
    example('take Key small as=Ada', { item: 'Key', small: true, as: 'Ada' }),
    example('buy Pistol price=20 as=Ada', { item: 'Pistol', price: 20, as: 'Ada' }),
    example('cash -20 as=Ada', { amount: -20, as: 'Ada' }),
    example('drop Pistol as=Ada', { item: 'Pistol', as: 'Ada' }, ...FIGHT),
    example('give Pistol to=Ben as=Ada', { item: 'Pistol', to: 'Ben', as: 'Ada' }, ...FIGHT),
    example('use Stims Ben as=Ada', { item: 'Stims', targets: ['Ben'], as: 'Ada' }, 'take Stims as=Ada'),
    example(
      'recharge Horned Ring as=Ada',
      { item: 'Horned Ring', as: 'Ada' },
      'take Horned Ring as=Ada',
      'use Horned Ring as=Ada',
    ),
    example('vehicle Van hp=9', { name: 'Van', hp: 9 }),
    example('vehicle Van scrap', { name: 'Van', scrap: true }, 'vehicle Van'),
    example('crash Van Ada Ben 2d6', { vehicle: 'Van', riders: ['Ada', 'Ben'], expression: '2d6' }, 'vehicle Van'),
    example('crash 3', { amount: 3 }, 'vehicle Van'),
    example('crash impaired', { impaired: true }, 'vehicle Van'),
    example('stow Pistol in=Van as=Ada', { item: 'Pistol', in: 'Van', as: 'Ada' }, ...FIGHT, 'vehicle Van'),
    example(
      'fetch Pistol from=Van as=Ben',
      { item: 'Pistol', from: 'Van', as: 'Ben' },
      ...FIGHT,
      'vehicle Van',
      'stow Pistol as=Ada',
    ),
    example('fate the lift', { label: 'the lift' }),
    example('reaction the clerk', { label: 'the clerk' }),
    example('spark 2', { table: 2 }),
    example('create Zed', { name: 'Zed' }),
    example('swap str and ctrl as=Zed', { abilities: ['str', 'ctrl'], as: 'Zed' }, 'create Zed'),
    example(
      'story background=Nurse encounter=2 age=40 as=Zed',
      { background: 'Nurse', encounter: 2, age: 40, as: 'Zed' },
      'create Zed',
      'keep as=Zed',
    ),
    example('pack as=Zed', { as: 'Zed' }, ...NEWCOMER),
    example(
      'pick Dagger as=Zed',
      { weapon: 'Dagger', as: 'Zed' },
      ...NEWCOMER,
      'pack as=Zed dice=2,3,1,1,1,1,1,1,16,1,1,20',
    ),
    example('hire Sam expert=Locks by=Ada wage=10', { name: 'Sam', expert: 'Locks', by: 'Ada', wage: 10 }),
    example('become Sam', { who: 'Sam' }, 'hire Sam'),
    example(`add Zed ${TYPED_NUMBERS} cash=9 magic=yes`, { name: 'Zed', ...NUMBERS, cash: 9, magic: true }),
    example(
      `foe Clerk like=Ghost count=2 ${TYPED_NUMBERS} damage=8 stress=4 blast detachment fearless hidden critical="It bites"`,
      {
        name: 'Clerk',
        like: 'Ghost',
        count: 2,
        ...NUMBERS,
        damage: 8,
        stress: 4,
        blast: true,
        detachment: true,
        fearless: true,
        hidden: true,
        critical: 'It bites',
      },
    ),
    example(`set Ada name=Ida ${TYPED_NUMBERS} max-hp=6 max-str=7 max-dex=8 max-ctrl=9`, {
      who: 'Ada',
      name: 'Ida',
      ...NUMBERS,
      maxHp: 6,
      maxStr: 7,
      maxDex: 8,
      maxCtrl: 9,
    }),
    example('set Ada marks=Wet status=stable cash=9 fatigue=1 deprived=yes magic=no fallout=3,5 mutations=Gills', {
      who: 'Ada',
      marks: 'Wet',
      status: 'stable',
      cash: 9,
      fatigue: 1,
      deprived: true,
      magic: false,
      fallout: [3, 5],
      mutations: 'Gills',
    }),
    example(
      'set Imp damage=8 stress=4 blast detachment=yes fearless=no',
      { who: 'Imp', damage: 8, stress: 4, blast: true, detachment: true, fearless: false },
      ...FIGHT,
    ),
  ]);
});

describe('a label in a move is only a label', () => {
  test.each([
    ['hurt', 'stress', 'Ada takes 2 damage (Stress · −2 HP).'],
    ['hurt', 'dex', 'Ada takes 2 damage (Dex · −2 HP).'],
    ['stress', 'ctrl', 'Ada takes 2 stress (Ctrl · −2 HP).'],
  ])('%s labelled "%s"', (name, label, summary) => {
    expect(withAda().gm({ name, args: { who: ['Ada'], amount: 2, label } }).summary).toBe(summary);
  });

  test('a save labelled "advantage" has one die', () => {
    const entry = withAda().as('Ada', { name: 'roll', args: { ability: 'str', label: 'advantage' } });
    expect(sidesIn(entry)).toEqual([[20]]);
  });

  test('an antitoxin leaves a save that is only labelled as a toxin', () => {
    const table = withAda('take Antitoxin as=Ada', {
      name: 'ask',
      args: { who: ['Ada'], ability: 'str', label: 'Poison' },
    });
    table.as('Ada', 'use Antitoxin');
    expect(waiting(table)).toEqual(['risk']);
  });
});

describe('each draw has its role', () => {
  const times = (count, role) => Array(count).fill(role);

  test.each([
    ['roll str as=Ada', ['save']],
    ['roll str adv as=Ada', ['save', 'advantage']],
    ['roll str dis as=Ada', ['save', 'disadvantage']],
    ['attack Imp pistol dagger ally=Ben as=Ada', ['damage', 'second-weapon', 'ally']],
    ['attack Imp embody as=Ada', ['damage', 'advantage']],
    ['attack Ada blast scatter as=Imp', ['reach', 'caught', 'damage']],
    ['hurt Ada d6 dex', ['damage']],
    ['stress Ada contact', ['stress']],
    ['fallout Ben roll', ['fallout']],
    ['scroll Ada', times(6, 'spell')],
    ['spark', ['table', 'spark', 'spark']],
    ['fate', ['fate']],
    ['create Zed', [...times(3, 'str'), ...times(3, 'dex'), ...times(3, 'ctrl'), 'hp']],
  ])('%s', (text, roles) => {
    const { draws } = withAda(...FIGHT, AFRAID).gm(text);
    expect(draws.map(({ role }) => role)).toEqual(roles);
  });
});

describe('things of one name', () => {
  test('of a spell and a scroll, the one that was gained last is cast', () => {
    const table = withAda(...SPELL_LOST, `scroll Ada spell="${SPELL}"`);
    table.as('Ada', `cast "${SPELL}"`);
    expect(sheetOf(table).items).toMatchObject([{ kind: 'spell' }]);
  });

  test("a second name after the thing's is a target, though a thing is called that too", () => {
    const table = withAda('take Stims as=Ada', 'take Ben unlisted as=Ada');
    const [stims] = sheetOf(table).items;
    expect(table.as('Ada', 'use Stims Ben').move.args).toEqual({ item: stims.id, targets: [idOf(table, 'Ben')] });
  });

  test('a fallout is kept by its number, though another has its title', () => {
    const own = [21, 22].map((number) => ({ number, title: 'Static', text: `Channel ${number}` }));
    const table = given(liminal, { content: { fallouts: [...liminal.content.fallouts.initial, ...own] } }, 'add Ada');
    expect(table.gm('fallout 21 Ada').move.args.fallout).toBe('21');
    expect(sheetOf(table).fallouts).toMatchObject([{ number: 21 }]);
  });
});

describe('a form', () => {
  test('attacks with two weapons', () => {
    const entry = pressed(withAda(...FIGHT), 'Ada', 'attack', { second: [{ weapons: ['Dagger'] }] });
    expect(entry.beats[0].label).toBe('attacks Imp · Pistol and Dagger');
  });

  test('deals a plain number of damage, within the range that typed text has', () => {
    const table = withAda();
    const hurting = (expression) => ({ name: 'hurt', args: { who: ['Ada'], expression } });
    expect(['-3', '1000'].map((typed) => table.refused('gm', hurting(typed)).code)).toEqual([
      'bad-number',
      'bad-number',
    ]);
    pressed(table, 'gm', 'hurt', { who: [idOf(table, 'Ada')], expression: '3' });
    expect(table.values('Ada').hp).toBe(1);
  });

  test('stows in a vehicle by its id', () => {
    const table = withAda('vehicle Van', 'take Pistol as=Ada');
    expect(pressed(table, 'Ada', 'stow').move.args.in).toBe(table.state.vehicles[0].id);
  });
});
