import type { FieldFor, OpenPart } from '../../../parts/index.ts';
import { isFoe } from '../../../play/index.ts';
import type { Field, Option, PoolDice } from '../../../screen/index.ts';
import { capitalised, namesOf } from '../../../text.ts';
import { insightOf } from '../cast/person.ts';
import { inPool } from '../pool.ts';
import type { Person, Task } from '../state.ts';
import { SKILLS, type Skill } from '../stats.ts';
import { faceFor, hindrances } from './dice.ts';
import type { ROLL_PARTS } from './parts.ts';

type OpenRollPart = OpenPart<typeof ROLL_PARTS>;

export const poolField = (held: PoolDice, label = 'Dice', initial = 1): Field => ({
  kind: 'pool',
  id: 'pool',
  label,
  ...held,
  initial,
});

/** Adds the face that succeeds, as in "Wits 4+". An NPC's is left out, since its forms may be on stream. */
export const withFace = (name: string, person: Person, skill: Skill, reaction = false): string =>
  isFoe(person) ? name : `${name} ${faceFor(person, skill, { reaction })}+`;

/** The choice of which kind of die to spend, if the pool holds both. */
export function oneDieField(person: Person): OpenPart<Pick<typeof ROLL_PARTS, 'horror'>> {
  const { ordinary, horror } = inPool(person);
  const options = [
    { label: 'An ordinary die', value: null },
    { label: 'A horror die', value: 1 },
  ];
  return ordinary > 0 && horror > 0 && { part: 'horror', label: 'Spend', options, first: true };
}

export function skillField(person: Person, reaction = false): FieldFor<'skill'> {
  const options = SKILLS.map((skill): Option => {
    const injuries = namesOf(hindrances(person, skill, { reaction }));
    return {
      label: withFace(capitalised(skill), person, skill, reaction),
      value: skill,
      hint: injuries && !isFoe(person) ? `${person.skills[skill]}+ without ${injuries}` : undefined,
    };
  });
  // Between turns no skill is picked at first, so that a stray tap on the big button spends no die.
  return { part: 'skill', options, first: !reaction, optional: false };
}

/** Even one success is stated, so that a roll of the player's own never becomes the answer to a prompt for its skill. */
export const VS_FIELD: FieldFor<'vs'> = {
  part: 'vs',
  options: [1, 2, 3].map((count) => ({ label: String(count), value: count })),
  first: true,
};

/** What the GM has asked for already is not offered again. */
const boostFields = (person: Person, mostExtra: number, asked?: Task): OpenRollPart[] => [
  !asked?.advantage && 'advantage',
  !asked?.disadvantage && 'disadvantage',
  !asked?.advantage && insightOf(person) > 0 && 'insight',
  person.injuries.some(({ rule }) => rule === 'limb') && 'unhindered',
  { part: 'extra', max: mostExtra },
  'secret',
];

export const actionFields = (person: Person, mostExtra: number, asked?: Task): OpenRollPart[] => [
  poolField(inPool(person), 'Dice', asked?.difficulty),
  ...boostFields(person, mostExtra, asked),
];

export const reactionFields = (person: Person, mostExtra: number, asked?: Task): OpenRollPart[] => [
  oneDieField(person),
  ...boostFields(person, mostExtra, asked),
];

export const REVEALS = 'Hidden: this reveals it, unless it is Secret';
