import { describe, expect, test } from 'vitest';
import { weaponPrompt } from '../../../../engine/games/liminal/investigators/starting-gear.ts';
import { compose } from '../../../../engine/screen/compose.ts';
import { offersOf } from '../../../support/offers.ts';
import { carried, filling, idOf, pressed, sheetOf, sidesIn, waiting, withAda } from './table.ts';

const offerFor = (table, who, label) => offersOf(table.view(who)).find((offer) => offer.label.startsWith(label));
const rowsOf = (table) => table.view('Ada').characters[0].details[0].rows;
const buttonOn = (row, label) => row.offers.find((offer) => offer.label === label);
const correcting = (table, label, values) => table.gm(compose(offerFor(table, 'gm', label), values));

test('with a character called Dex, a form hits only whom it names', () => {
  const table = withAda({ name: 'add', args: { name: 'Dex', hp: 5 } });
  const who = [idOf(table, 'Ada')];
  pressed(table, 'gm', 'hurt', { who, expression: '2', route: [{ ability: 'dex' }] });
  pressed(table, 'gm', 'ask', { who, ability: ['dex'] });
  expect([table.values('Ada'), table.values('Dex')]).toMatchObject([{ dex: 7 }, { hp: 5, dex: 10 }]);
  expect([waiting(table), waiting(table, 'Dex')]).toEqual([['risk'], []]);
});

describe('of two things with one name', () => {
  const knives = (...lines) =>
    withAda('take Rope as=Ada', 'take Knife damage=4 as=Ada', 'take Knife damage=8 as=Ada', ...lines);

  test.each(['Drop', 'Give', 'Stow'])('%s takes its own, though the list has changed', (label) => {
    const table = knives('vehicle Van');
    const button = compose(buttonOn(rowsOf(table)[2], label));
    table.as('Ada', 'drop Rope');
    table.as('Ada', button);
    expect(sheetOf(table).items).toMatchObject([{ attacks: [{ sides: 4 }] }]);
    expect(table.refused('Ada', button).message).toBe('Ada no longer has that.');
  });

  test('each row keeps its id', () => {
    const table = knives();
    const ids = rowsOf(table).map(({ id }) => id);
    table.as('Ada', 'drop Rope');
    expect(rowsOf(table).map(({ id }) => id)).toEqual(ids.slice(1));
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('either can be attacked with', () => {
    const table = knives('foe Imp hp=50');
    const { options } = offerFor(table, 'Ada', 'Attack').fields.find(({ id }) => id === 'weapon');
    const sides = options.map(({ value }) => sidesIn(pressed(table, 'Ada', 'attack', { weapon: [value] })));
    expect(sides.flat(2)).toEqual([8, 4, 4]);
  });

  test('Use spends the charge of its own', () => {
    const table = withAda('take Wand charges=1 as=Ada', 'take Wand charges=3 as=Ada');
    table.as('Ada', compose(buttonOn(rowsOf(table)[1], 'Use')));
    expect(sheetOf(table).items.map(({ charges }) => charges.left)).toEqual([1, 2]);
  });
});

describe('a correction', () => {
  const felled = () => withAda('hurt Ada 7', 'save as=Ada dice=20');

  test('of the harm that felled someone can raise them in the same step', () => {
    const table = felled();
    const { summary } = correcting(table, 'Correct STR', { str: 12, status: ['ok'] });
    expect(summary).toContain('Ada now has STR 12. Ada is now well.');
    expect(table.values('Ada')).toMatchObject({ str: 12, status: 'ok' });
  });

  test('leaves them down unless that is picked', () => {
    const table = felled();
    correcting(table, 'Correct STR', { str: 10 });
    expect(table.values('Ada').status).toBe('dying');
  });

  test.each([
    ['hurt Ada 7', 'str=12', []],
    ['hurt Ada 7', 'str=10', ['critical-damage']],
    ['stress Ada 6', 'ctrl=14', []],
    ['stress Ada 4', 'hp=3', []],
    ['fallout Ada', 'hp=9', ['fallout']],
  ])('after %s, setting %s leaves %j waiting', (harm, parts, left) => {
    expect(waiting(withAda(harm, `set Ada ${parts}`))).toEqual(left);
  });

  test('past the maximum is taken back whole by the next', () => {
    const table = withAda();
    expect(correcting(table, 'Correct HP', { hp: 33 }).summary).toBe('Ada now has HP 33 and Max HP 33.');
    correcting(table, 'Correct HP', { hp: 3 });
    expect(table.values('Ada')).toMatchObject({ hp: 3, maxHp: 4 });
  });

  test('empties a list whose field is emptied', () => {
    const table = withAda('set Ada marks=Possessed fallout=11 mutations=Horns');
    correcting(table, 'Change marks', { marks: '' });
    correcting(table, 'Correct fallout', { fallout: '', mutations: '' });
    expect(table.values('Ada')).toMatchObject({ marks: [], fallout: [], mutations: [] });
  });

  test('logs only what changed', () => {
    expect(withAda().gm('set Ada hp=4 max-hp=4 str=11 dex=9 cash=0 magic=no').summary).toBe('Ada now has STR 11.');
  });

  test('of a name leaves the old one in no refusal', () => {
    const table = withAda('fallout 11 Ada', 'set Ada name=Bea', 'remove Bea');
    expect(table.refused('gm', 'fallout 11 Ben').message).toContain('it fell to Bea,');
  });
});

describe('the last slot', () => {
  const nearlyFull = (...lines) => withAda(...filling(9), ...lines);

  test.each([
    ['Ada', 'Pick up', []],
    ['Ada', 'Buy', ['set Ada cash=50']],
    ['Ada', 'Fetch', ['vehicle Van', 'take Rope as=Ben', 'stow Rope as=Ben']],
    ['Ada', 'Prepare', ['set Ada magic=yes']],
    ['Ada', 'Take this fallout', ['fallout Ada']],
    ['Ada', 'Roll for it', ['fallout Ada']],
    ['Ben', 'Give', ['take Rope as=Ben']],
    ['gm', 'Add fatigue', []],
    ['gm', 'Bought gear', []],
    ['gm', 'A relic', []],
    ['gm', 'Pass time', ['deprive Ada']],
  ])("is warned of on %s's %s", (who, label, lines) => {
    expect(JSON.stringify(offerFor(nearlyFull(...lines), who, label))).toContain('0 HP');
    expect(JSON.stringify(offerFor(withAda(...lines), who, label))).not.toContain('0 HP');
  });

  test('is warned of in the log, for those who type', () => {
    expect(withAda(...filling(8)).as('Ada', 'take Rope').summary).toContain('filling it means 0 HP');
  });
});

describe('a vest', () => {
  test('is taken for the armoured one, unless it is said not to be', () => {
    const table = withAda();
    const pickUp = buttonOn(rowsOf(table)[0], 'Pick up');
    expect(table.refused('Ada', compose(pickUp, { item: 'Vest' })).message).toMatch(
      /^Did you mean Armored vest\?[^:]*$/,
    );
    const { summary } = table.as('Ada', compose(pickUp, { item: 'Vest', unlisted: true }));
    expect([summary, rowsOf(table)[0].detail]).toEqual(['Ada takes Vest, which gives no armour.', 'gives no armour']);
  });

  test('with armour of its own needs no more said', () => {
    const table = withAda();
    pressed(table, 'Ada', 'take', { item: 'Vest', armor: 1 });
    expect([carried(table), table.values('Ada').armor]).toEqual([['Vest'], 1]);
  });
});

describe('in a fight', () => {
  const fighting = (face) => withAda('foe Imp hp=50', 'round', `save as=Ada dice=${face}`, 'save as=Ben dice=1');

  test('someone who was too slow is offered no action, and is told what comes next', () => {
    const table = fighting(20);
    expect(table.refused('Ada', 'retreat').code).toBe('too-slow');
    expect(table.view('Ada').characters[0].actions.filter(({ extra }) => !extra)).toEqual([]);
    expect(table.view('Ada').panels).toMatchObject([{ title: 'Too slow' }]);
  });

  test('a button says that it takes the action', () => {
    const verbs = ['Attack', 'Retreat'].map((label) => offerFor(fighting(1), 'Ada', label).verb);
    expect(verbs).toEqual(['Attack (1 action)', 'Retreat (1 action)']);
  });

  test("a player enters their own die, and Doomcast rolls an ally's", () => {
    expect(fighting(1).as('Ada', 'attack Imp ally=Ben dice=3').rolls[0].dice).toMatchObject([
      { value: 3 },
      { sides: 4 },
    ]);
    expect(fighting(1).as('Ada', 'attack Imp ally=Ben dice=1,4').rolls[0].total).toBe(4);
  });

  test.each(['round end', 'wait hour'])('a morale save does not outlive it: %s', (end) => {
    const table = withAda('foe Imp hp=1 str=99', 'round', 'hurt Imp 1');
    expect(waiting(table, 'Imp')).toEqual(['morale']);
    table.gm(end);
    expect(waiting(table, 'Imp')).toEqual([]);
  });
});

test('a safe night is logged, with what it gave back', () => {
  expect(withAda('hurt Ada 2', 'fatigue Ada').gm('wait night').summary).toContain(
    'Day 2: after a safe night. Ada sleeps off 1 fatigue. Ada rests, and has 4 HP.',
  );
});

describe('a stray tap', () => {
  test.each([
    ['Marked by Fear', 14, 'd4 stress'],
    ['Neural Superposition', 12, 'Once a day'],
  ])('on %s only shows what it does', (title, number, words) => {
    expect(offerFor(withAda(`fallout ${number} Ada`), 'Ada', title).confirm).toContain(words);
  });

  test('drops nothing that was not picked', () => {
    const [field] = offerFor(withAda(...filling(10), 'fatigue Ada'), 'Ada', 'Drop it').fields;
    expect([field.initial ?? [], Boolean(field.optional)]).toEqual([[], false]);
  });

  test('takes no starting weapon that was not picked', () => {
    const [field] = weaponPrompt(sheetOf(withAda()), ['Rifle', 'Shotgun']).offers[0].fields;
    expect([field.initial ?? [], Boolean(field.optional)]).toEqual([[], false]);
  });

  test('after an attack prepares no spell', () => {
    const table = withAda('set Ada magic=yes', 'foe Imp hp=50', 'round', 'round');
    const inSight = () => table.view('Ada').characters[0].actions.flatMap(({ extra, label }) => (extra ? [] : label));
    expect(inSight()).toContain('Prepare a spell');
    table.as('Ada', 'attack');
    expect(inSight()).toEqual([]);
  });
});

describe('a form tells the cost first', () => {
  const optionsIn = (offer, id) => offer.fields.find((field) => field.id === id).options;

  test('of a bulky thing, which is not picked up as one slot', () => {
    const table = withAda(...filling(8));
    const pickUp = offerFor(table, 'Ada', 'Pick up');
    expect(table.refused('Ada', compose(pickUp, { item: 'rifle' })).message).toContain('Rifle is bulky');
    table.as('Ada', compose(pickUp, { item: 'rifle', size: [{ bulky: true }] }));
    expect(table.values('Ada')).toMatchObject({ slots: 10, hp: 0 });
  });

  test("of a Seventh Son's first spell", () => {
    const table = withAda('fallout 13 Ada', 'prepare as=Ada');
    expect(offerFor(table, 'Ada', 'Cast').verb).toBe('Cast (spends it, d6 stress)');
  });

  test('of reading a scroll', () => {
    expect(optionsIn(offerFor(withAda('scroll Ada'), 'Ada', 'Cast'), 'spell')[0].hint).toContain('d4 stress');
  });

  test('of a grenade, without calling it spent', () => {
    const attack = offerFor(withAda('take Grenade as=Ada', 'foe Imp'), 'Ada', 'Attack');
    expect(optionsIn(attack, 'weapon').map(({ label }) => label)).toContain('Grenade d8 blast (one use)');
  });

  test('of fighting a detachment, on both sides', () => {
    const table = withAda('foe Mob detachment');
    expect(optionsIn(offerFor(table, 'Ada', 'Attack'), 'who')[0].hint).toContain('d4');
    expect(optionsIn(offerFor(table, 'gm', 'Attacks…'), 'who')[0].hint).toContain('d12');
  });
});

test('passing time warns of a week of fatigue that would fill the slots', () => {
  const table = withAda('deprive Ada', ...['Rope', 'Lamp', 'Map'].map((item) => `take ${item} as=Ada`));
  expect(JSON.stringify(offerFor(table, 'gm', 'Pass time'))).toContain('A week of deprivation leaves Ada');
});
