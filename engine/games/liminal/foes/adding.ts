import { drawing, FOE_PARTS, newcomerName, noteNewFoes, optionsByName, REVEALED } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { type Args, flag, offer, text, whole } from '../../../parts/index.ts';
import { newFoes, notUnderstood, type PanelContent } from '../../../play/index.ts';
import { calledSo, didYouMean, fold, listed, nearest, sentence } from '../../../text.ts';
import { isListedWhenNew, NEW_NUMBER_FIELDS, NUMBERS, startWith } from '../common/numbers.ts';
import { DIE_SIDES } from '../common/parts.ts';
import { isGone, isKnown } from '../common/status.ts';
import { BESTIARY, type Creature, creatureSchema } from '../common/tables.ts';
import { spellName } from '../magic/spells.ts';
import { type Attack, type Foe, foeSchema, SCORES } from '../state.ts';
import { FOE_STATS } from '../stats.ts';
import { command, type LiminalTurn } from '../types.ts';

const creatureCalled = (name: string): Creature | undefined =>
  calledSo(BESTIARY, name) ?? calledSo(BESTIARY, `The ${name}`);

const CREATURES = BESTIARY.map(({ name }) => name);

const creatureNear = (name: string): string | undefined => nearest(name, CREATURES, name.length > 9 ? 2 : 1);

const OWN_CREATURE = creatureSchema.parse({ name: '', attacks: [{ name: 'Attack', sides: 6 }] });

export const ATTACKS = {
  damage: whole(DIE_SIDES, { label: 'Sides of its damage die' }),
  stress: whole(DIE_SIDES, { label: 'Sides of its stress die' }),
  blast: flag(),
};

export function attacksFrom({ damage, stress, blast }: Args<typeof ATTACKS>, usual: Attack[]): Attack[] {
  const own = [
    ...(damage ? [{ name: 'Attack', sides: damage }] : []),
    ...(stress ? [{ name: 'Horror', sides: stress, stress: true }] : []),
  ];
  return (own.length ? own : usual).map((attack) => (blast ? { ...attack, blast } : attack));
}

/** Foes of one name join one band, until it has had a casualty. Known and hidden foes count casualties apart. */
function bandFor(turn: LiminalTurn, name: string, known: boolean): Foe['band'] {
  const fresh = { id: turn.id(), name };
  const namesakes = turn.state.foes.filter(({ band }) => fold(band.name) === fold(name));
  const peers = namesakes.filter((foe) => isKnown(foe) === known);
  const whole = ({ band }: Foe): boolean => !peers.some((other) => other.band.id === band.id && isGone(other));
  return (peers.find(whole) ?? namesakes.find(whole))?.band ?? fresh;
}

export const foe = command({
  name: 'foe',
  about:
    'A creature of the bestiary by its name, one like it, or your own: abilities 10, 3 HP and a d6 attack unless you say. damage and stress are the sides of its dice.',
  who: 'gm',
  parts: {
    name: newcomerName('foe', 'The Night Clerk', 'foe Cultist count=3'),
    like: text(LIMITS.nameLength),
    count: FOE_PARTS.count,
    ...NUMBERS,
    ...ATTACKS,
    critical: text(200, { label: 'On critical damage', extra: true }),
    ...FOE_STATS.startingParts,
    detachment: flag({ label: 'A detachment' }),
    fearless: flag({ label: 'Never flees', extra: true }),
    hidden: FOE_PARTS.hidden,
    revealed: REVEALED,
  },
  run(turn, args) {
    const { like, count = 1, hidden } = args;
    const listing = creatureCalled(like ?? args.name);
    if (like && !listing)
      notUnderstood('unknown-foe', sentence(`The bestiary has no ${like}`) + didYouMean(like, CREATURES));
    const described = [...SCORES, 'damage', 'stress'] as const;
    const meant = !listing && described.every((part) => args[part] === undefined) && creatureNear(args.name);
    if (meant) notUnderstood('unknown-foe', `Did you mean ${meant}?`, 'For a foe of your own, add a number: hp=3');
    const creature = listing ?? OWN_CREATURE;
    const name = (!like && creature.name) || args.name;
    const known = !hidden && !turn.secret;
    const band = bandFor(turn, name, known);
    const added = newFoes(turn, name, count, known ? 'named' : 'hidden');
    for (const newcomer of added) {
      const spells = Array.from({ length: creature.spells ?? 0 }, () => spellName(drawing(turn, 'spell')));
      const foe = foeSchema.parse({ ...creature, ...newcomer, max: creature, band });
      foe.attacks = attacksFrom(args, foe.attacks);
      if (args.critical)
        Object.assign(foe, { critical: args.critical, leaves: undefined, becomes: undefined, feeds: undefined });
      if (spells.length) foe.about = `${foe.about} Spells: ${listed(spells)}.`;
      startWith(foe, args);
      // A flag that is left out takes nothing away from the creature.
      FOE_STATS.set(foe, { ...args, detachment: args.detachment || undefined, fearless: args.fearless || undefined });
      turn.state.foes.push(foe);
    }
    noteNewFoes(turn, name, added, 'near', args);
  },
});

const CROWD = ['count', 'detachment', 'hidden'] as const;

export const BESTIARY_PANEL: PanelContent = {
  id: 'foe',
  title: 'The bestiary',
  place: 'foes',
  offers: [
    ...BESTIARY.map(({ name, about }) => offer(foe, { id: name, label: name, args: { name }, note: about })),
    offer(foe, {
      id: 'own',
      label: 'Your own',
      verb: 'Add',
      fields: [
        'name',
        ...NEW_NUMBER_FIELDS,
        ...FOE_STATS.fields().filter(isListedWhenNew),
        { part: 'damage', initial: 6, optional: true },
        'stress',
        ...CROWD,
        { part: 'blast', extra: true },
        'fearless',
        'critical',
      ],
    }),
    offer(foe, {
      id: 'several',
      label: 'Several, or in secret',
      verb: 'Add',
      fields: [{ part: 'name', label: 'Creature', options: optionsByName(BESTIARY), first: true }, ...CROWD],
    }),
  ],
};
