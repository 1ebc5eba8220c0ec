import { attackFirst } from '../../../forms.ts';
import { quote } from '../../../screen/compose.ts';
import { firstOf, labelField, nameOptions, number, toggle } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import { SECRET_FIELD } from '../../../view/offers.ts';
import { isStanding } from '../commands/parts.ts';
import type { HouseSight } from '../kit.ts';
import { houseFace } from '../rules/action.ts';
import { dyingOf, isPresent, ratingFor, restable } from '../rules/character.ts';
import { temptationOf } from '../rules/roll.ts';
import type { Character } from '../state.ts';
import { BOON_STEPPERS, CALL_FIRST, MENTAL, specialtyField, woundOptions } from './fields.ts';

const ROLL = { verb: 'Roll', odds: true };

function fighting(character: Character, { state }: HouseSight): Offer[] {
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
    fields: [...against(true), ...BOON_STEPPERS],
  };
  return [
    {
      id: 'attack',
      label: 'Attack',
      command: 'attack',
      ...ROLL,
      note: `Rating ${ratingFor(character, 'attack')}`,
      fields: [...against(true), ...BOON_STEPPERS, CALL_FIRST, labelField('Witch bolt', { extra: true })],
    },
    {
      id: 'defend',
      label: 'Defend',
      command: 'defend',
      ...ROLL,
      fields: [
        ...against(false),
        MENTAL,
        ...BOON_STEPPERS,
        number('rating', 'Rating, this once', [1, 20], null, { optional: true, extra: true }),
        CALL_FIRST,
      ],
    },
    ...(standing.length ? [sure] : []),
  ];
}

function caring(character: Character, { state }: HouseSight): Offer[] {
  const party = state.characters.filter(isPresent);
  const wounds = party.flatMap((patient) => woundOptions(patient, true));
  const offers: Offer[] = party
    .filter((patient) => dyingOf(patient))
    .map(({ id, name }) => ({
      id: `aid-${id}`,
      label: `Aid ${name}`,
      command: `aid ${quote(name)}`,
      tone: 'good',
      note: 'Spares them the death roll',
    }));
  if (restable(character, state.hour).length) {
    offers.push({ id: 'rest', label: 'Rest', command: 'rest', note: 'A roll for each wound, lowest first' });
  }
  if (!wounds.length) return offers;
  const wound = firstOf('wound', 'Wound', wounds);
  const assist = toggle('assist', 'The patient rolls, with their own Rating', { extra: true });
  return [
    ...offers,
    {
      id: 'treat',
      label: 'Treat',
      command: 'treat',
      ...ROLL,
      extra: true,
      note: 'For a medic, with supplies',
      fields: [wound, ...specialtyField(character, `Rating ${character.rating}`), ...BOON_STEPPERS, assist],
    },
    {
      id: 'heal',
      label: 'Heal by magic',
      verb: 'Heal',
      command: 'heal',
      extra: true,
      note: 'Erases one wound',
      fields: [wound],
    },
  ];
}

export function actionsOf(character: Character, sight: HouseSight): Offer[] {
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
    ...fighting(character, sight),
    ...caring(character, sight),
  ];
  if (latest?.task.kind === 'action' && !latest.against.length && !temptationOf(sight.state, character)) {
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
  return sight.state.round ? attackFirst(offers) : offers;
}
