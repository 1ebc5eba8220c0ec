import { attackFirst, some } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { firstOf, labelField, nameOptions, number, SECRET_FIELD, toggle } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import { isStanding, setsNumbers } from '../commands/parts.ts';
import type { HouseViewContext } from '../kit.ts';
import { houseFace } from '../rules/action.ts';
import { dyingOf, hoursToRetry, isPresent, ratingFor, restable } from '../rules/character.ts';
import { isTemptedOver, temptationOf } from '../rules/waiting.ts';
import type { Character } from '../state.ts';
import { BOON_STEPPERS, CALL_FIRST, MENTAL, specialtyField, woundOptions } from './fields.ts';

const ROLL = { verb: 'Roll', odds: true };

const RATING_ONCE = number('rating', 'Rating, this once', [1, 20], null, { optional: true, extra: true });

function fighting(character: Character, { state, rules, audience }: HouseViewContext): Offer[] {
  const attackWith = specialtyField(character, `Attack ${ratingFor(character, 'attack')}`);
  const standing = nameOptions(state.foes.filter(isStanding));
  const against = (several: boolean): Field[] => [
    standing.length
      ? firstOf('foe', 'Foe', standing, { several })
      : number('vs', 'Its Rating', [1, 20], character.rating),
  ];
  const sure: Offer = {
    id: 'sure-hit',
    label: 'Sure hit',
    command: 'damage',
    ...ROLL,
    extra: true,
    note: 'For what cannot miss',
    fields: [...against(true), ...attackWith, ...BOON_STEPPERS, { ...MENTAL, extra: true }, SECRET_FIELD],
  };
  return [
    {
      id: 'attack',
      label: 'Attack',
      command: 'attack',
      ...ROLL,
      note: attackWith.length ? undefined : `Rating ${ratingFor(character, 'attack')}`,
      fields: [
        ...against(true),
        ...attackWith,
        ...BOON_STEPPERS,
        CALL_FIRST,
        labelField('Witch bolt', { extra: true }),
        SECRET_FIELD,
      ],
    },
    {
      id: 'defend',
      label: 'Defend',
      command: 'defend',
      ...ROLL,
      fields: [
        ...against(false),
        ...specialtyField(character, 'Usual defence'),
        MENTAL,
        ...BOON_STEPPERS,
        ...(setsNumbers(audience, rules) ? [RATING_ONCE] : []),
        CALL_FIRST,
        SECRET_FIELD,
      ],
    },
    ...(standing.length ? [sure] : []),
  ];
}

function caring(character: Character, { state, rules, audience }: HouseViewContext): Offer[] {
  const party = state.characters.filter((patient) => isPresent(patient) && !isTemptedOver(state, patient, 'death'));
  const magic = character.healsByMagic || setsNumbers(audience, rules);
  const wounds = magic ? party.flatMap((patient) => woundOptions(patient, true)) : [];
  const untried = party.flatMap((patient) => {
    const open = patient.wounds.filter((wound) => !hoursToRetry(wound, character, state.hour));
    return patient === character ? [] : woundOptions(patient, true, open);
  });
  const aid = party
    .filter((patient) => dyingOf(patient))
    .map(
      ({ id, name }): Offer => ({
        id: `aid-${id}`,
        label: `Aid ${name}`,
        command: `aid ${quote(name)}`,
        tone: 'good',
        note: 'Spares them the death roll',
      }),
    );
  const mayRest = restable(character, state.hour).length > 0 && (audience.role === 'gm' || !state.round);
  return some<Offer>(
    ...aid,
    mayRest && { id: 'rest', label: 'Rest', command: 'rest', note: 'A roll for each wound, lowest first' },
    untried.length > 0 && {
      id: 'treat',
      label: 'Treat',
      command: 'treat',
      ...ROLL,
      extra: true,
      note: 'For a medic, with supplies: one try a day at each wound',
      fields: [
        firstOf('wound', 'Wound', untried),
        ...specialtyField(character, `Rating ${character.rating}`),
        ...BOON_STEPPERS,
        toggle('assist', 'The patient rolls, with their own Rating', { extra: true }),
        SECRET_FIELD,
      ],
    },
    wounds.length > 0 && {
      id: 'heal',
      label: 'Heal by magic',
      verb: 'Heal',
      command: 'heal',
      extra: true,
      note: 'Erases one wound',
      fields: [firstOf('wound', 'Wound', wounds), SECRET_FIELD],
    },
  );
}

export function actionsOf(character: Character, context: HouseViewContext): Offer[] {
  const { latest, status, doom, rating } = character;
  if (status !== 'ok') return [];
  const offers: Offer[] = [
    {
      id: 'roll',
      label: 'Action',
      command: 'roll freely',
      ...ROLL,
      fields: [
        ...specialtyField(character, `Rating ${rating}`),
        number('vs', 'Task Rating', [1, 20], null, { optional: true }),
        ...BOON_STEPPERS,
        labelField('Force the cellar door', { extra: true }),
        CALL_FIRST,
        SECRET_FIELD,
      ],
    },
    ...fighting(character, context),
    ...caring(character, context),
  ];
  if (latest?.task.kind === 'action' && !latest.against.length && !temptationOf(context.state, character)) {
    const note = `Add the black ${houseFace(latest)} to your last roll, gain a Doom, and it acts`;
    offers.push({ id: 'call', label: 'Call upon the house', command: 'call', tone: 'doom', note, confirm: `${note}?` });
  }
  if (doom) {
    const confirm = 'Spend a Doom, and let the GM do something terrible?';
    offers.push({
      id: 'spend',
      label: 'Spend a Doom',
      command: 'spend',
      tone: 'doom',
      note: 'The GM may do something terrible',
      confirm,
    });
  }
  return context.state.round ? attackFirst(offers) : offers;
}
