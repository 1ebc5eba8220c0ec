import { correction, distinct, some, wordField } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, nameOptions, number, SECRET_FIELD, toggle, typed } from '../../../screen/fields.ts';
import type { Field, Offer, Option } from '../../../screen/offers.ts';
import type { Chip, Meter } from '../../../screen/widgets.ts';
import { capitalised } from '../../../text.ts';
import { describeAttack, type Strike, strikesOf, UNARMED } from '../rules/attack.ts';
import { falloutOf, upper } from '../rules/body.ts';
import { ABILITIES, type Fighter, SCORES, type Score } from '../state.ts';
import { FALLOUT, WARDEN } from '../tables.ts';

export const EDGE_TOGGLES: Field[] = [toggle('advantage', 'Advantage'), toggle('disadvantage', 'Disadvantage')];

/** For whoever is Marked by Fear. */
export function fearToggle(who: Fighter): Field | undefined {
  const fallout = falloutOf(who, FALLOUT.fear);
  return fallout && toggle('embody', `Embody the fear${fallout.fear ? `: ${fallout.fear}` : ''}`);
}

export const edgeFields = (who: Fighter): Field[] => some(...EDGE_TOGGLES, fearToggle(who));

export const abilityField = (who?: Fighter): Field =>
  firstOf(
    'ability',
    'With',
    ABILITIES.map((ability) => ({ label: `${upper(ability)} ${who?.[ability] ?? ''}`.trim(), text: ability })),
  );

export const GRADE_FIELD: Field = firstOf(
  'grade',
  'How bad',
  WARDEN.grades.map(({ name, dice, about }) => ({ label: `${capitalised(name)} ${dice}`, text: name, hint: about })),
);

export const HURT_FIELDS: Field[] = [
  typed('amount', 'A number, or dice', { part: undefined, raw: true, initial: 'd6' }),
  firstOf(
    'through',
    'It goes',
    [
      { label: 'Through armour and HP', text: '' },
      ...ABILITIES.map((each) => ({ label: `Straight to ${upper(each)}`, text: each })),
    ],
    { extra: true },
  ),
];

export const mannerField = (hint?: string): Field =>
  firstOf('manner', 'How', [
    { label: 'Plain', text: '' },
    { label: 'Impaired d4', text: 'impaired' },
    { label: 'Enhanced d12', text: 'enhanced', hint },
  ]);

export function attackOffer(
  attacker: Fighter,
  targets: Fighter[],
  allies: Fighter[],
  strikes: Strike[] = strikesOf(attacker),
): Offer {
  const options = (among: Strike[]): Option[] =>
    distinct(
      among.map(({ attack }) => ({ label: `${attack.name} ${describeAttack(attack)}`, text: quote(attack.name) })),
    );
  const oneHanded = strikes.filter(({ attack, item }) => attack !== UNARMED && item?.slots !== 2);
  return {
    id: 'attack',
    label: 'Attack',
    command: 'attack',
    odds: true,
    fields: some<Field>(
      firstOf('target', 'Whom', nameOptions(targets), {
        several: strikes.some(({ attack }) => attack.blast) || ('detachment' in attacker && attacker.detachment),
      }),
      firstOf('weapon', 'With', options(strikes)),
      mannerField(falloutOf(attacker, FALLOUT.hunt) ? undefined : 'Unarmed, it stays a d4'),
      fearToggle(attacker),
      oneHanded.length > 1 && choice('second', 'Second weapon', options(oneHanded), { optional: true, extra: true }),
      allies.length > 0 &&
        choice('allies', 'Together with', nameOptions(allies, 'ally='), { several: true, optional: true, extra: true }),
      strikes.some(({ attack }) => attack.blast) &&
        toggle('scatter', 'Roll for how many the blast reaches', { extra: true }),
      SECRET_FIELD,
    ),
  };
}

const scoreFields = (who: Fighter, score: Score): Field[] => [
  number(score, upper(score), [0, 99], who[score]),
  number(`max-${score}`, `Max ${upper(score)}`, [0, 99], who.max[score]),
];

export const marksCorrection = (who: Fighter): Offer =>
  correction(who, 'marks', 'Change marks', [
    typed('marks', 'Marks, or none', { initial: who.marks.join(', ') || 'none' }),
  ]);

/** Their marks, and whatever else is on them that their status does not tell. */
export const markChips = ({ marks, blinded, ongoing }: Fighter): Chip[] =>
  some(...marks, blinded > 0 && 'Blinded', ...ongoing.map(({ name, dice }) => `${capitalised(name)} ${dice}`)).map(
    (text) => ({ text, tone: 'bad' }),
  );

/** For the GM, on the card of whoever is burning. */
export const douseOffer = ({ name, ongoing }: Fighter): Offer | false =>
  ongoing.length > 0 && { id: 'douse', label: 'Douse', command: `douse ${quote(name)}`, tone: 'good' };

export const numberFields = (who: Fighter): Field[] => [
  ...SCORES.flatMap((score) => scoreFields(who, score)),
  number('armor', 'Armour, apart from gear', [0, 99], who.armor),
  number('stress-armor', 'Stress armour, apart from gear', [0, 99], who.stressArmor, { extra: true }),
];

export const yesNoField = (part: string, label: string, now: boolean | undefined): Field =>
  wordField(part, label, ['yes', 'no'], now ? 'yes' : 'no');

export const statusField = (statuses: string[]): Field =>
  wordField('status', 'Status', statuses, undefined, (status) => (status === 'ok' ? 'Well' : capitalised(status)));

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
  edit: correction(who, 'correct', `Correct ${upper(score)}`, scoreFields(who, score)),
});
