import { correction, folded, some, wordField } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import { bareNumber, firstOf, number, toggle, typed } from '../../../screen/fields.ts';
import type { Field, Offer, Option } from '../../../screen/offers.ts';
import { LARGEST_POOL } from '../commands/parts.ts';
import type { ArkhamViewContext } from '../kit.ts';
import { healingObstacle } from '../rules/healing.ts';
import { isGone } from '../rules/person.ts';
import { diceLeft, inPool, limitOf } from '../rules/pool.ts';
import { ATTACK_SKILLS, SKILLS, type Skill, skillName } from '../skills.ts';
import { FATES, type Person, STANCES, type Weapon } from '../state.ts';

const DICE = [0, LARGEST_POOL] as const;

export const skillFields = (
  initial: (skill: Skill) => number,
  extra: (skill: Skill) => boolean = () => false,
): Field[] =>
  SKILLS.map((skill) =>
    number(skill, skillName(skill), [2, 6], Math.min(6, Math.max(2, initial(skill))), {
      look: 'row',
      extra: extra(skill),
    }),
  );

const editing = (person: Person, id: string, label: string, fields: Field[]): Offer =>
  correction(person, id, label, fields, 'Save');

export const editPool = (person: Person): Offer =>
  editing(person, 'edit-pool', 'Correct the pool', [
    number('pool', 'Dice in the pool', DICE, diceLeft(person)),
    number('horror-dice', 'Of which horror dice', DICE, inPool(person).horror),
    number('limit', 'Limit', DICE, limitOf(person)),
    number('max', 'Maximum', [1, LARGEST_POOL], person.maximum),
  ]);

export const editHorror = (person: Person): Offer =>
  editing(person, 'edit-horror', 'Correct horror', [
    number('horror', 'Horror', DICE, person.horror),
    number('trauma', 'Added to trauma rolls', [0, 99], person.shaken),
  ]);

export const editSkills = (person: Person): Offer =>
  editing(
    person,
    'edit-skills',
    'Edit skills',
    skillFields((skill) => person.skills[skill]),
  );

export const editSheet = (person: Person): Offer =>
  editing(person, 'edit', 'Edit', [
    ...(isFoe(person)
      ? [wordField('side', 'Side', STANCES, person.stance)]
      : [
          number('insight', 'Insight', [0, 99], person.insight),
          number('insight-max', 'Insight each game session', [0, 99], person.insightMax),
        ]),
    number('armor', 'Armour', [0, 99], person.armor),
    number('damage', 'Damage unarmed', [0, 99], person.damage),
    wordField(
      'status',
      'Fate',
      FATES,
      person.fate,
      (fate) => ({ ok: 'In play', dead: 'Dead', lost: 'Lost forever' })[fate],
    ),
    typed('name', 'Name', { optional: true, extra: true, placeholder: person.name }),
  ]);

/** Changes a weapon or, with none, gives a new one. */
export const editWeapon = (person: Person, weapon?: Weapon): Offer => ({
  id: 'arm',
  label: weapon ? 'Edit' : 'Give a weapon',
  verb: 'Save',
  command: `arm ${quote(person.name)}${weapon ? ` ${quote(weapon.name)}` : ''}`,
  extra: !weapon,
  fields: [
    ...(weapon ? [] : [typed('weapon', 'Weapon or spell', { part: undefined, placeholder: 'Revolver' })]),
    wordField('skill', 'Skill', ATTACK_SKILLS, weapon?.skill ?? 'melee', skillName),
    number('damage', 'Damage', [0, 20], weapon?.damage ?? 1),
    number('horror', 'Horror', [0, 20], weapon?.horror ?? 0),
    number('extra', 'Additional dice', [0, 20], weapon?.extra ?? 0),
    number('range', 'Range in feet', [0, 9999], weapon?.range ?? 0, { extra: true }),
  ],
});

export const DAMAGE_FIELDS: Field[] = [
  bareNumber('Damage', [1, 6], 1, { look: 'row' }),
  toggle('piercing', 'Ignores armour'),
];
export const HORROR_FIELD: Field = bareNumber('Horror', [1, 6], 1, { look: 'row' });

/** What the GM may do to anyone, all of it in the menu. */
export function gmOffers(person: Person, { rules }: ArkhamViewContext): Offer[] {
  const name = quote(person.name);
  if (isGone(person)) return [editSheet(person)];
  const injuries = rules.content.injuries.map(
    (row): Option => ({ label: row.name, text: quote(row.name), hint: row.effect }),
  );
  const offers = some<Offer>(
    { id: 'hurt', label: 'Hurt', command: `hurt ${name}`, fields: DAMAGE_FIELDS },
    { id: 'horror', label: 'Horror', command: `horror ${name}`, fields: [HORROR_FIELD] },
    {
      id: 'injure',
      label: 'Injure',
      command: `injure ${name}`,
      fields: [firstOf('injury', 'Injury', [{ label: 'They roll for it', text: '' }, ...injuries])],
    },
    !healingObstacle(person) && {
      id: 'mend',
      label: 'Heal with no roll',
      verb: 'Heal',
      command: `mend ${name}`,
      fields: DAMAGE_FIELDS.slice(0, 1),
    },
    editWeapon(person),
    editHorror(person),
    editSkills(person),
    editSheet(person),
  );
  return folded(offers);
}
