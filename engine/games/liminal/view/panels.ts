import { folded, some, whoField } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, labelField, nameOptions, number, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import type { ListRow } from '../../../screen/widgets.ts';
import { dotted, namesOf, plural } from '../../../text.ts';
import { withRealDice } from '../../../view/offers.ts';
import type { Table } from '../kit.ts';
import { isPresent } from '../rules/body.ts';
import type { Character, State } from '../state.ts';
import { adding } from './adding.ts';
import { abilityField, EDGE_TOGGLES, GRADE_FIELD, HURT_FIELDS } from './fields.ts';

function asking(party: Character[]): Panel {
  const who = whoField(party);
  const why = labelField('The lights go out', { extra: true });
  const offers: Offer[] = [
    {
      id: 'save',
      label: 'Save',
      verb: 'Ask',
      command: 'ask',
      odds: true,
      fields: [who, abilityField(), ...folded(EDGE_TOGGLES), SECRET_FIELD, why],
    },
    withRealDice({
      id: 'stress',
      label: 'Stress',
      verb: 'Deal stress',
      command: 'stress',
      odds: true,
      fields: [who, GRADE_FIELD, SECRET_FIELD, why],
    }),
    withRealDice({
      id: 'hurt',
      label: 'Damage',
      verb: 'Deal damage',
      command: 'hurt',
      odds: true,
      fields: [who, ...HURT_FIELDS, SECRET_FIELD, why],
    }),
  ];
  return { id: 'ask', title: 'Saves, stress and damage', look: 'form', widgets: [], offers };
}

function time({ round, day, hour }: State, party: Character[]): Panel {
  const dying = party.filter(({ critical }) => critical === 'dying');
  const spans = [
    { label: 'A safe night', text: 'night', hint: 'Restores HP and clears fatigue' },
    { label: 'An hour', text: 'hour' },
    { label: 'Six hours', text: '6 hours' },
    { label: 'Twelve hours', text: '12 hours' },
    { label: 'A day with no safe rest', text: 'day' },
    { label: 'A week of rest and care', text: 'week', hint: 'Restores abilities too' },
  ];
  const offers = some<Offer>(
    { id: 'round', label: round ? 'Next round' : 'Start combat', command: 'round' },
    round > 0 && { id: 'round-end', label: 'End combat', command: 'round end' },
    party.length > 0 && { id: 'rest', label: 'All rest', command: 'rest all', extra: round > 0 },
    {
      id: 'wait',
      label: 'Pass time',
      command: 'wait',
      extra: round > 0,
      fields: [firstOf('span', 'How long', spans)],
      confirm: dying.length ? `Without aid first, ${namesOf(dying)} will die.` : undefined,
    },
    { id: 'fate', label: 'Die of fate', command: 'fate' },
    { id: 'reaction', label: 'Reaction', command: 'reaction' },
    { id: 'spark', label: 'Spark', command: 'spark secret', extra: round > 0, note: 'For your eyes only, in the log' },
    { id: 'omen', label: 'Omen', command: 'omen', extra: true },
  );
  return {
    id: 'time',
    title: dotted(round > 0 && `Round ${round}`, `Day ${day}`, hour > 0 && `${plural(hour, 'hour')} in`),
    widgets: [],
    offers,
  };
}

function vehicles(state: State, party: Character[]): Panel {
  const riders = some(
    party.length > 0 && choice('riders', 'In or near it', nameOptions(party), { several: true, optional: true }),
  );
  const rows = state.vehicles.map(
    ({ name, hp, max, items }): ListRow => ({
      text: name,
      detail: dotted(hp ? `${hp} of ${max} HP` : 'totaled', namesOf(items)),
      offers: some<Offer>(
        hp > 0 && {
          id: 'crash',
          label: 'Damage',
          command: `crash ${quote(name)}`,
          fields: [...HURT_FIELDS.slice(0, 1), ...riders],
        },
        {
          id: 'repair',
          label: 'Set HP',
          command: `vehicle ${quote(name)}`,
          fields: [number('hp', 'HP', [0, 99], max)],
        },
        {
          id: 'scrap',
          label: 'Scrap',
          command: `vehicle ${quote(name)} scrap`,
          confirm: `Lose ${name}, and all that is in it?`,
        },
      ),
    }),
  );
  return {
    id: 'vehicles',
    title: 'Vehicles',
    widgets: [{ kind: 'list', id: 'vehicles', label: '', rows }],
    offers: [],
  };
}

export function gmPanels({ state }: Table): Panel[] {
  const party = state.characters.filter(isPresent);
  return some(
    ...adding(state),
    party.length > 0 && asking(party),
    time(state, party),
    state.vehicles.length > 0 && vehicles(state, party),
  );
}
