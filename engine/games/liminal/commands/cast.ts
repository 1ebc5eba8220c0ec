import { LIMITS } from '../../../limits.ts';
import { flag, isYes, yesOrNo } from '../../../parts/flags.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { newFoes } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { calledSo, didYouMean, fold, listed, namesOf, nearest } from '../../../text.ts';
import { command, type LiminalTurn } from '../kit.ts';
import { isGone, isKnown } from '../rules/body.ts';
import { AVERAGE, enter } from '../rules/creation.ts';
import { gainMagic, spellName } from '../rules/spells.ts';
import { type Attack, type Foe, nature, passing, SCORES, scores } from '../state.ts';
import { BESTIARY, type Creature } from '../tables.ts';
import { MOST_CASH } from './items.ts';
import { NUMBERS, startWith } from './numbers.ts';

const add = command({
  name: 'add',
  about: 'An investigator with the numbers given. An ability left out is 10, and HP is 3.',
  who: 'gm',
  parts: {
    name: required(newName(), 'What are they called? Write it like: add Ada str=12 dex=9 ctrl=14 hp=4'),
    ...NUMBERS,
    cash: whole({ min: 0, max: MOST_CASH }),
    magic: yesOrNo(),
  },
  run(turn, { name, cash = 0, magic = 'no', ...numbers }) {
    const character = enter(turn, name);
    startWith(character, numbers);
    character.cash = cash;
    turn.note(`${name} joins the investigation.`, { subject: character.id });
    if (isYes(magic)) gainMagic(turn, character);
  },
});

const creatureCalled = (name: string): Creature | undefined =>
  calledSo(BESTIARY, name) ?? calledSo(BESTIARY, `The ${name}`);

const CREATURES = BESTIARY.map(({ name }) => name);

const creatureNear = (name: string): string | undefined => nearest(name, CREATURES, name.length > 9 ? 2 : 1);

const NAMELESS: Creature = { name: '', ...AVERAGE, armor: 0, attacks: [{ name: 'Attack', sides: 6 }] };

export const ATTACKS = { damage: whole({ min: 2, max: 100 }), stress: whole({ min: 2, max: 100 }), blast: flag() };

export function attacksFrom(
  { damage, stress, blast }: { damage?: number; stress?: number; blast: boolean },
  usual: Attack[],
): Attack[] {
  const own = [
    ...(damage ? [{ name: 'Attack', sides: damage }] : []),
    ...(stress ? [{ name: 'Horror', sides: stress, stress: true }] : []),
  ];
  return (own.length ? own : usual).map((attack) => (blast ? { ...attack, blast } : attack));
}

/** Foes of one name are one band, until it has had a casualty. For a known newcomer, no hidden one makes a difference. */
function bandFor(turn: LiminalTurn, name: string, known: boolean): Foe['band'] {
  const fresh = { id: turn.id(), name };
  const namesakes = turn.state.foes.filter(({ band }) => fold(band.name) === fold(name));
  const peers = namesakes.filter((foe) => isKnown(foe) === known);
  const whole = ({ band }: Foe): boolean => !peers.some((other) => other.band.id === band.id && isGone(other));
  return (peers.find(whole) ?? namesakes.find(whole))?.band ?? fresh;
}

const foe = command({
  name: 'foe',
  about:
    'A creature of the bestiary by its name, one like it, or your own: abilities 10, 3 HP and a d6 attack unless you say. damage and stress are the sides of its dice.',
  who: 'gm',
  parts: {
    name: required(newName('Foe'), 'What is it called? Write it like: foe Cultist count=3'),
    like: text(LIMITS.nameLength),
    count: whole({ min: 1, max: LIMITS.foes }),
    ...NUMBERS,
    ...ATTACKS,
    critical: text(200),
    detachment: flag(),
    fearless: flag(),
    hidden: flag(),
  },
  run(turn, args) {
    const { like, count = 1, hidden } = args;
    const listing = creatureCalled(like ?? args.name);
    if (like && !listing) notUnderstood('unknown-foe', `The bestiary has no ${like}.${didYouMean(like, CREATURES)}`);
    const described = [...SCORES, 'damage', 'stress'] as const;
    const meant = !listing && described.every((part) => args[part] === undefined) && creatureNear(args.name);
    if (meant) notUnderstood('unknown-foe', `Did you mean ${meant}? For a foe of your own, add a number: hp=3`);
    const creature = listing ?? NAMELESS;
    const name = (!like && creature.name) || args.name;
    const known = !hidden && !turn.secret;
    const band = bandFor(turn, name, known);
    const added = newFoes(turn, name, count, known ? 'named' : 'hidden');
    for (const newcomer of added) {
      const spells = Array.from({ length: creature.spells ?? 0 }, () => spellName(turn.random));
      const foe: Foe = {
        ...newcomer,
        ...scores.parse(creature),
        ...nature.parse(creature),
        ...passing.parse({}),
        max: scores.parse(creature),
        armor: creature.armor,
        stressArmor: 0,
        attacks: attacksFrom(args, creature.attacks),
        critical: args.critical || creature.critical,
        detachment: args.detachment || creature.detachment,
        fearless: args.fearless || creature.fearless,
        band,
        marks: [],
        rout: null,
      };
      if (args.critical) Object.assign(foe, { leaves: undefined, becomes: undefined, feeds: undefined });
      if (spells.length) foe.about = `${foe.about} Spells: ${listed(spells)}.`;
      startWith(foe, args);
      turn.state.foes.push(foe);
    }
    const text = `${count > 3 ? `${count} of ${name}` : namesOf(added)} ${count > 1 ? 'are' : 'is'} near.`;
    turn.show({ kind: 'note', text }, hidden ? GM_ONLY : undefined);
  },
});

export const CAST_COMMANDS = [add, foe];
