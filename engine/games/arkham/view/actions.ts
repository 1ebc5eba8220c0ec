import { distinct, rolling } from '../../../kit/legacy-forms.ts';
import { everyone, isFoe, isHidden } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import {
  bareNumber,
  choice,
  firstOf,
  labelField,
  nameOptions,
  number,
  SECRET_FIELD,
  typed,
} from '../../../screen/fields.ts';
import type { Field, Offer, Option } from '../../../screen/offers.ts';
import { dotted } from '../../../text.ts';
import type { ArkhamViewContext } from '../kit.ts';
import { mostExtra } from '../rules/action.ts';
import { inspirationObstacle, rerollable } from '../rules/amend.ts';
import { mostStatedDamage, weaponsOf } from '../rules/combat.ts';
import { successesOf } from '../rules/hand.ts';
import { healingObstacle, treatmentObstacle } from '../rules/healing.ts';
import { strainObstacle } from '../rules/injury.ts';
import { insightOf, isGone, isOffTurn, isPresent, isStanding, isWounded, obstacle, sideOf } from '../rules/person.ts';
import { dice, diceLeft, sizeOf } from '../rules/pool.ts';
import { successes } from '../rules/telling.ts';
import type { Person } from '../state.ts';
import {
  boostFields,
  difficultyField,
  handFields,
  oneDieField,
  poolField,
  skillField,
  weaponOption,
} from './fields.ts';

function attacking(person: Person, { state, audience, rules }: ArkhamViewContext): Offer[] {
  const others = everyone(state).filter((other) => other !== person && isPresent(other) && isStanding(other));
  const isNeutral = (each: Person): boolean => isFoe(each) && each.stance === 'neutral';
  const targets = others.filter((other) => sideOf(other) !== sideOf(person) || isNeutral(other) || isNeutral(person));
  if (!targets.length) return [];
  const fields = [
    firstOf('target', 'Whom', nameOptions(targets)),
    firstOf(
      'weapon',
      'With',
      weaponsOf(person).map((weapon) => weaponOption(person, weapon)),
    ),
    ...handFields(person, mostExtra(audience, rules)),
    difficultyField(true),
    number('damage', 'Damage, this once', [0, mostStatedDamage(audience, rules)], null, {
      optional: true,
      extra: true,
    }),
  ];
  return [{ id: 'attack', label: 'Attack', command: 'attack', odds: true, fields }];
}

const REVEALS = 'Hidden: this reveals it, unless it is Secret';

function caring(person: Person, { state, audience, rules }: ArkhamViewContext): Offer[] {
  const friends = everyone(state).filter(
    (other) => other === person || (isPresent(other) && sideOf(other) === sideOf(person)),
  );
  const injuries = friends.flatMap((patient) =>
    patient.injuries
      .filter((injury) => !treatmentObstacle(state, injury))
      .map(
        ({ name, successes: needed }): Option => ({
          label: `${patient.name}: ${name}`,
          text: `${quote(patient.name)} ${quote(name)}`,
          hint: `Takes ${successes(needed ?? 1)}`,
        }),
      ),
  );
  const urgent = friends.some((friend) => !isGone(friend) && isWounded(friend));
  // A hidden NPC is among its own patients, and is never picked beforehand.
  const isUnseen = ({ text = '' }: Option): boolean => isHidden(person) && text.startsWith(quote(person.name));
  const patientField = (whom: Option[]): Field =>
    choice(
      'patient',
      'Whom',
      whom.map((option) => (isUnseen(option) ? { ...option, hint: dotted(option.hint, REVEALS) } : option)),
      {
        initial: whom
          .filter((option) => !isUnseen(option))
          .slice(0, 1)
          .map(({ text = '' }) => text),
      },
    );
  const care = (id: string, label: string, note: string, whom: Option[]): Offer[] =>
    whom.length
      ? [
          rolling(label, id, {
            id,
            verb: 'Roll',
            note,
            extra: !urgent || id === 'calm',
            fields: [patientField(whom), ...handFields(person, mostExtra(audience, rules))],
          }),
        ]
      : [];
  return [
    ...care(
      'heal',
      'Heal wounds',
      'Knowledge: each success heals 1 damage',
      nameOptions(friends.filter((each) => !healingObstacle(each))),
    ),
    ...care(
      'calm',
      'Heal horror',
      "Resolve for your own, Presence for another's",
      nameOptions(friends.filter(({ horror }) => horror)),
    ),
    ...care('treat', 'Treat an injury', 'Knowledge', distinct(injuries)),
  ];
}

function spendingDice(person: Person, context: ArkhamViewContext): Offer[] {
  const { state, audience, rules } = context;
  const most = mostExtra(audience, rules);
  if (isOffTurn(state, person) && !obstacle(state, person, 'reaction')) {
    const fields = [skillField(person, true), ...oneDieField(person), ...boostFields(person, most)];
    return [{ id: 'react', label: 'Other reaction', verb: 'React', command: 'react', odds: true, extra: true, fields }];
  }
  if (obstacle(state, person, 'action')) return [];
  const roll: Offer = {
    id: 'roll',
    label: 'Roll',
    command: 'roll',
    odds: true,
    fields: [
      skillField(person),
      ...handFields(person, most),
      difficultyField(true),
      labelField('Search the study', { extra: true }),
    ],
  };
  const simple: Offer = {
    id: 'act',
    label: 'Simple action',
    verb: 'Spend a die',
    command: 'act',
    note: 'One die, not rolled',
    extra: state.fight !== null,
    fields: [...oneDieField(person), labelField('Run for the stairs'), SECRET_FIELD],
  };
  const pass: Offer = {
    id: 'pass',
    label: 'Pass',
    command: 'pass',
    note: `Keep ${dice(diceLeft(person))} for reactions`,
  };
  const attack = attacking(person, context);
  return [...(state.fight ? [...attack, roll, pass] : [roll, ...attack]), simple, ...caring(person, context)];
}

function amending(person: Person, { audience }: ArkhamViewContext): Offer[] {
  const { latest } = person;
  if (!latest) return [];
  const offers: Offer[] = [];
  if (insightOf(person) && !inspirationObstacle(latest)) {
    const note = `Makes your last roll ${successes(successesOf(latest) + 1)}`;
    offers.push({
      id: 'inspire',
      label: '+1 success',
      verb: 'Spend 1 insight',
      command: 'insight',
      tone: 'mind',
      note,
    });
  }
  const misses = rerollable(latest);
  if (sizeOf(misses) && (!latest.rerolled || audience.role === 'gm')) {
    const note = 'Only when a knack or the GM allows it. A horror 1 stays.';
    offers.push({
      id: 'reroll',
      label: 'Reroll',
      command: 'reroll',
      odds: true,
      extra: true,
      note,
      fields: [poolField(misses, 'Misses'), SECRET_FIELD],
    });
  }
  return offers;
}

/** What an investigator or an NPC may do of their own accord. */
export function actionsOf(person: Person, context: ArkhamViewContext): Offer[] {
  const { state } = context;
  if (isGone(person)) return [];
  const offers = spendingDice(person, context).map((offer) =>
    isHidden(person) && offer.id !== 'pass' ? { ...offer, note: dotted(offer.note, REVEALS) } : offer,
  );
  if (!strainObstacle(state, person)) {
    offers.push({
      id: 'strain',
      label: 'Strain',
      command: 'strain',
      tone: 'bad',
      confirm: 'Heal all damage now, and suffer an injury afterwards?',
    });
  }
  offers.push(...amending(person, context));
  if (insightOf(person)) {
    offers.push({
      id: 'idea',
      label: 'Add to the story',
      verb: 'Offer insight',
      command: 'insight',
      tone: 'mind',
      extra: true,
      note: 'It is spent only if the GM approves',
      fields: [
        bareNumber('Insight', [1, insightOf(person)], 1),
        typed('label', 'What turns out to be so', { placeholder: 'The night porter is my cousin' }),
      ],
    });
  }
  return offers;
}
