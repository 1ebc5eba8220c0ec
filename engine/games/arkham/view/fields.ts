import { isFoe } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, number, SECRET_FIELD, toggle } from '../../../screen/fields.ts';
import type { Field, Option, PoolDice } from '../../../screen/offers.ts';
import { capitalised, dotted, namesOf } from '../../../text.ts';
import { harmOf } from '../rules/combat.ts';
import { faceFor, hindrances, insightOf } from '../rules/person.ts';
import { dice, inPool } from '../rules/pool.ts';
import { SKILLS, type Skill, skillName } from '../skills.ts';
import type { Person, Weapon } from '../state.ts';

export const poolField = (held: PoolDice, label = 'Dice', initial = 1): Field => ({
  kind: 'pool',
  id: 'pool',
  label,
  ...held,
  initial,
});

/** "Wits 4+". An NPC's number shows only as it rolls, and its forms may be on stream. */
export const withFace = (name: string, person: Person, skill: Skill, reaction = false): string =>
  isFoe(person) ? name : `${name} ${faceFor(person, skill, { reaction })}+`;

/** Which kind of die to spend, where one is spent and there is a choice. */
export function oneDieField(person: Person): Field[] {
  const { ordinary, horror } = inPool(person);
  const kinds = [
    { label: 'An ordinary die', text: '' },
    { label: 'A horror die', text: 'horror=1' },
  ];
  return ordinary && horror ? [firstOf('die', 'Spend', kinds)] : [];
}

export function skillField(person: Person, reaction = false): Field {
  const options = SKILLS.map((skill): Option => {
    const injuries = namesOf(hindrances(person, skill, { reaction }));
    const label = withFace(capitalised(skill), person, skill, reaction);
    return {
      label,
      text: skill,
      hint: injuries && !isFoe(person) ? `${person.skills[skill]}+ without ${injuries}` : undefined,
    };
  });
  // Between turns, a stray tap on the big button must not spend a die.
  return (reaction ? choice : firstOf)('skill', 'Skill', options);
}

export const difficultyField = (extra: boolean): Field =>
  firstOf(
    'vs',
    'Successes needed',
    [1, 2, 3].map((count) => ({ label: String(count), text: count > 1 ? `vs=${count}` : '' })),
    { extra },
  );

export const edgeFields = (extra: boolean): Field[] => [
  toggle('advantage', 'Advantage', { extra }),
  toggle('disadvantage', 'Disadvantage', { extra }),
];

/** All that may be added to a roll, folded away. */
export const boostFields = (person: Person, mostExtra: number): Field[] => [
  ...edgeFields(true),
  ...(insightOf(person) ? [toggle('insight', 'Spend 1 insight for advantage', { extra: true })] : []),
  ...(person.injuries.some(({ rule }) => rule === 'limb')
    ? [toggle('unhindered', 'The hurt limb plays no part', { extra: true })]
    : []),
  number('extra', 'Additional dice', [0, mostExtra], 0, { extra: true }),
  SECRET_FIELD,
];

export const handFields = (person: Person, mostExtra: number, picked = 1): Field[] => [
  poolField(inPool(person), 'Dice', picked),
  ...boostFields(person, mostExtra),
];

export const weaponFacts = (weapon: Weapon): string =>
  dotted(
    skillName(weapon.skill),
    harmOf(weapon),
    weapon.extra > 0 && dice(weapon.extra, 'additional'),
    weapon.range > 0 && `${weapon.range} feet`,
  );

export const weaponOption = (person: Person, weapon: Weapon): Option => ({
  label: withFace(weapon.name, person, weapon.skill),
  text: quote(weapon.name),
  hint: weaponFacts(weapon),
});
