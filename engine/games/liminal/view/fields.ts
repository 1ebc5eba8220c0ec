import { correction, distinct, partyField, renameOffer, some } from '../../../kit/forms.ts';
import { nameOptions } from '../../../parts/names.ts';
import { choiceOfParts, type FieldChanges, type OpenPart, offer } from '../../../parts/offer.ts';
import type { Field, Offer, Option } from '../../../screen/offers.ts';
import type { Chip, Meter } from '../../../screen/widgets.ts';
import { capitalised, dotted } from '../../../text.ts';
import { attack } from '../commands/combat.ts';
import { douse, hurt, stress } from '../commands/harm.ts';
import { MAX_OF } from '../commands/numbers.ts';
import type { EDGES, EMBODY } from '../commands/parts.ts';
import { set } from '../commands/set.ts';
import { describeAttack, isDetachment, type Strike, strikesOf, UNARMED } from '../rules/attack.ts';
import { falloutOf, hasEscaped, isAble, isKnown, isPresent, type Status, upper } from '../rules/body.ts';
import { dronesIn } from '../rules/creatures.ts';
import { ABILITIES, type Character, type Fighter, type Foe, ROUTS, SCORES, type Score, type State } from '../state.ts';
import { ARMOR_STATS, CHARACTER_STATS, FOE_STATS, SCORE_STATS } from '../stats.ts';
import { FALLOUT, WARDEN } from '../tables.ts';

/** A field of a form for any command that has this part. */
export type FieldFor<Key extends string> = { part: Key } & FieldChanges;

/** Options that stand for things without ids, such as items, by their names. */
export const optionsByName = (named: readonly { name: string }[]): Option[] =>
  distinct(named.map(({ name }) => ({ label: name, value: name })));

/** Only someone who is Marked by Fear has this toggle. */
export function fearField(who: Fighter): FieldFor<'embody'> | undefined {
  const marked = falloutOf(who, FALLOUT.fear);
  return marked && { part: 'embody', label: `Embody the fear${marked.fear ? `: ${marked.fear}` : ''}` };
}

export const edgeFields = (who: Fighter): OpenPart<typeof EDGES & typeof EMBODY>[] => [
  'advantage',
  'disadvantage',
  fearField(who),
];

export const abilityField = (who?: Fighter): FieldFor<'ability'> => ({
  part: 'ability',
  options: ABILITIES.map((value) => ({ label: who ? `${upper(value)} ${who[value]}` : upper(value), value })),
  first: true,
});

const GRADE_FIELD: FieldFor<'grade'> = {
  part: 'grade',
  options: WARDEN.grades.map(({ name, dice, about }) => ({
    label: `${capitalised(name)} ${dice}`,
    value: name,
    hint: about,
  })),
  first: true,
};

export const DAMAGE_FIELD: FieldFor<'expression'> = { part: 'expression', initial: 'd6' };

const ROUTE_FIELD = choiceOfParts(
  'route',
  'It goes',
  [
    { label: 'Through armour and HP', value: null },
    ...ABILITIES.map((ability) => ({ label: `Straight to ${upper(ability)}`, value: { ability } })),
  ],
  { extra: true },
);

export const hurtOffer = ({ id }: Fighter, label: string): Offer =>
  offer(hurt, { label, args: { who: [id] }, odds: true, fields: [DAMAGE_FIELD, ROUTE_FIELD, 'secret'] });

export const stressOffer = ({ id }: Fighter, label: string): Offer =>
  offer(stress, { label, args: { who: [id] }, odds: true, fields: [GRADE_FIELD, 'secret'] });

export const harmPartyOffers = (party: Character[]): Offer[] => [
  offer(stress, {
    label: 'Stress',
    verb: 'Deal stress',
    odds: true,
    fields: [partyField(party), GRADE_FIELD, 'secret', 'label'],
  }),
  offer(hurt, {
    label: 'Damage',
    verb: 'Deal damage',
    odds: true,
    fields: [partyField(party), DAMAGE_FIELD, ROUTE_FIELD, 'secret', 'label'],
  }),
];

export const mannerField = (hint?: string): Field =>
  choiceOfParts('manner', 'How', [
    { label: 'Plain', value: null },
    { label: 'Impaired d4', value: { impaired: true } },
    { label: 'Enhanced d12', value: { enhanced: true }, hint },
  ]);

const weaponOptions = (strikes: Strike[]): Option[] =>
  distinct(
    strikes.map(({ attack }) => ({
      label: `${attack.name} ${describeAttack(attack)}`,
      value: { weapons: [attack.name] },
    })),
  );

function attackFields(
  attacker: Fighter,
  targets: Fighter[],
  allies: Fighter[],
  strikes: Strike[],
): OpenPart<typeof attack.parts>[] {
  const oneHanded = strikes.filter(({ attack, item }) => attack !== UNARMED && item?.slots !== 2);
  const hasBlast = strikes.some(({ attack }) => attack.blast);
  return [
    { part: 'who', options: nameOptions(targets), first: true, several: hasBlast || isDetachment(attacker) },
    choiceOfParts('weapon', 'With', weaponOptions(strikes)),
    mannerField(falloutOf(attacker, FALLOUT.hunt) ? undefined : 'Unarmed, it stays a d4'),
    fearField(attacker),
    oneHanded.length > 1 &&
      choiceOfParts('second', 'Second weapon', weaponOptions(oneHanded), { initial: [], optional: true, extra: true }),
    allies.length > 0 && { part: 'ally', options: nameOptions(allies) },
    hasBlast && 'scatter',
    'secret',
  ];
}

export const attackOffer = (character: Character, foes: Foe[], allies: Character[]): Offer =>
  offer(attack, { label: 'Attack', odds: true, fields: attackFields(character, foes, allies, strikesOf(character)) });

/** The note on an offer for what a foe does to someone whom the players know of. */
export const hiddenWarning = (foe: Foe): string | undefined =>
  isKnown(foe) ? undefined : 'Hidden: this reveals it, unless you tick Secret';

export function foeAttackOffer(state: State, foe: Foe): Offer | undefined {
  const fighting = (who: Fighter): number => Number(isAble(who) && !hasEscaped(who));
  const party = state.characters.filter(isPresent).sort((a, b) => fighting(b) - fighting(a));
  if (!party.length) return undefined;
  const allies = state.foes.filter((other) => other !== foe && isPresent(other) && isAble(other));
  const delegates = foe.attacks.some(({ delegated }) => delegated);
  const drones = delegates ? dronesIn(state).filter(isKnown) : [];
  const strikes = strikesOf(foe).filter(({ attack }) => drones.length > 0 || !attack.delegated);
  return offer(attack, {
    label: 'Attacks…',
    verb: 'Attack',
    note:
      dotted(hiddenWarning(foe), delegates && !drones.length && 'His spells need a drone in the scene') || undefined,
    odds: true,
    args: { as: foe.id },
    fields: [
      ...attackFields(foe, party, allies, strikes),
      drones.length > 1 && { part: 'through', options: nameOptions(drones) },
    ],
  });
}

/** The GM's button, on the card of whoever is burning. */
export const douseOffer = ({ id, ongoing }: Fighter): Offer | false =>
  ongoing.length > 0 && offer(douse, { label: 'Douse', args: { who: id }, tone: 'good' });

type SetField = OpenPart<typeof set.parts>;

const scoreFields = (who: Fighter, score: Score): SetField[] => [
  SCORE_STATS.field(score, who),
  { part: MAX_OF[score], initial: who.max[score] },
];

const numberFields = (who: Fighter): SetField[] => [
  ...SCORES.flatMap((score) => scoreFields(who, score)),
  ...ARMOR_STATS.fields(who),
];

const scoreCorrection = (who: Fighter, score: Score): Offer =>
  correction(set, who, { id: 'correct', label: `Correct ${upper(score)}`, fields: scoreFields(who, score) });

export const statCorrection = (who: Fighter, field: SetField): Offer =>
  correction(set, who, { id: 'correct', label: 'Correct', fields: [field] });

const asTyped = (list: (string | number)[]): string => list.join(', ') || 'none';

const marksCorrection = (who: Fighter): Offer =>
  correction(set, who, {
    id: 'marks',
    label: 'Change marks',
    fields: [{ part: 'marks', initial: asTyped(who.marks) }],
  });

function statusCorrection(who: Fighter, statuses: Status[]): Offer {
  const options = statuses.map((value) => ({ label: value === 'ok' ? 'Well' : capitalised(value), value }));
  return correction(set, who, {
    id: 'status',
    label: 'Set status',
    fields: [{ part: 'status', options, optional: false }],
  });
}

export const characterCorrections = (character: Character): Offer[] => [
  correction(set, character, {
    id: 'numbers',
    label: 'Correct numbers',
    fields: [...numberFields(character), ...CHARACTER_STATS.fields(character)],
  }),
  correction(set, character, {
    id: 'fallouts',
    label: 'Correct fallout',
    fields: [
      { part: 'fallout', initial: asTyped(character.fallouts.map(({ number }) => number)) },
      { part: 'mutations', initial: asTyped(character.mutations) },
    ],
  }),
  marksCorrection(character),
  statusCorrection(character, ['ok', 'dying', 'stable', 'unconscious', 'paralysed', 'lost', 'dead']),
  renameOffer(set, character),
];

export const foeCorrections = (foe: Foe): Offer[] => [
  correction(set, foe, {
    id: 'correct',
    label: 'Correct numbers',
    fields: [...numberFields(foe), ...FOE_STATS.fields(foe)],
  }),
  statusCorrection(foe, ['ok', 'unconscious', ...ROUTS, 'dead']),
  marksCorrection(foe),
];

/** Their marks, and whatever else is on them that their status does not tell. */
export const markChips = ({ marks, blinded, ongoing }: Fighter): Chip[] =>
  some(...marks, blinded > 0 && 'Blinded', ...ongoing.map(({ name, dice }) => `${capitalised(name)} ${dice}`)).map(
    (text) => ({ text, tone: 'bad' }),
  );

const TONES = { hp: 'good', str: 'bad', dex: 'ink', ctrl: 'mind' } as const;

/** HP moves first, since it drains before any ability does. */
export const meterOf = (who: Fighter, score: Score): Meter => ({
  kind: 'meter',
  id: score,
  label: upper(score),
  look: 'bar',
  value: who[score],
  max: Math.max(1, who[score], who.max[score]),
  caption: `${who[score]}/${who.max[score]}`,
  tone: TONES[score],
  order: score === 'hp' ? 0 : 1,
  edit: scoreCorrection(who, score),
});
