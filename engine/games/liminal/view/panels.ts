import { partyField, some } from '../../../kit/forms.ts';
import { rowList } from '../../../kit/widgets.ts';
import { nameOptions } from '../../../parts/names.ts';
import { choiceOfParts, offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import type { ListRow } from '../../../screen/widgets.ts';
import { dotted, namesOf, plural } from '../../../text.ts';
import { withRealDice } from '../../../view/offers.ts';
import { round } from '../commands/combat.ts';
import { rest, wait } from '../commands/harm.ts';
import { omen } from '../commands/magic.ts';
import { fate, reaction, spark } from '../commands/oracles.ts';
import { askSave } from '../commands/saves.ts';
import { crash, vehicle } from '../commands/vehicles.ts';
import { isPresent } from '../rules/body.ts';
import type { Character, State } from '../state.ts';
import type { LiminalTable } from '../types.ts';
import { BESTIARY_PANEL, partyPanel } from './adding.ts';
import { abilityField, DAMAGE_FIELD, type FieldFor, harmPartyOffers } from './fields.ts';

const askOffer = (party: Character[]): Offer =>
  offer(askSave, {
    id: 'save',
    label: 'Save',
    verb: 'Ask',
    odds: true,
    fields: [
      partyField(party),
      abilityField(),
      { part: 'advantage', extra: true },
      { part: 'disadvantage', extra: true },
      'secret',
      'label',
    ],
  });

const askingPanel = (party: Character[]): Panel => ({
  id: 'ask',
  title: 'Saves, stress and damage',
  look: 'form',
  widgets: [],
  offers: [askOffer(party), ...harmPartyOffers(party).map(withRealDice)],
});

const SPAN_FIELD = choiceOfParts('span', 'How long', [
  { label: 'A safe night', value: { span: 'night' }, hint: 'Restores HP and clears fatigue' },
  { label: 'An hour', value: { span: 'hour' } },
  { label: 'Six hours', value: { span: 'hour', hours: 6 } },
  { label: 'Twelve hours', value: { span: 'hour', hours: 12 } },
  { label: 'A day with no safe rest', value: { span: 'day' } },
  { label: 'A week of rest and care', value: { span: 'week' }, hint: 'Restores abilities too' },
]);

function waitOffer({ round, characters }: State): Offer {
  const dying = characters.filter((each) => isPresent(each) && each.critical === 'dying');
  const confirm = dying.length ? `Without aid first, ${namesOf(dying)} will die.` : undefined;
  return offer(wait, { label: 'Pass time', extra: round > 0, confirm, fields: [SPAN_FIELD] });
}

function timePanel(state: State, party: Character[]): Panel {
  const fighting = state.round > 0;
  return {
    id: 'time',
    title: dotted(
      fighting && `Round ${state.round}`,
      `Day ${state.day}`,
      state.hour > 0 && `${plural(state.hour, 'hour')} in`,
    ),
    widgets: [],
    offers: some(
      offer(round, { label: fighting ? 'Next round' : 'Start combat' }),
      fighting && offer(round, { id: 'round-end', label: 'End combat', args: { end: true } }),
      party.length > 0 && offer(rest, { label: 'All rest', args: { who: ['all'] }, extra: fighting }),
      waitOffer(state),
      offer(fate, { label: 'Die of fate' }),
      offer(reaction, { label: 'Reaction' }),
      offer(spark, { label: 'Spark', args: { secret: true }, extra: fighting, note: 'For your eyes only, in the log' }),
      offer(omen, { label: 'Omen', extra: true }),
    ),
  };
}

function vehiclesPanel({ vehicles }: State, party: Character[]): Panel {
  const riders: FieldFor<'riders'> = { part: 'riders', label: 'In or near it', options: nameOptions(party) };
  const rows = vehicles.map(
    ({ id, name, hp, max, items }): ListRow => ({
      text: name,
      detail: dotted(hp ? `${hp} of ${max} HP` : 'totaled', namesOf(items)),
      offers: some(
        hp > 0 &&
          offer(crash, { label: 'Damage', args: { vehicle: id }, fields: [DAMAGE_FIELD, party.length > 0 && riders] }),
        offer(vehicle, { id: 'repair', label: 'Set HP', args: { name }, fields: [{ part: 'hp', initial: max }] }),
        offer(vehicle, {
          id: 'scrap',
          label: 'Scrap',
          args: { name, scrap: true },
          confirm: `Lose ${name}, and all that is in it?`,
        }),
      ),
    }),
  );
  return { id: 'vehicles', title: 'Vehicles', widgets: rowList('vehicles', '', rows), offers: [] };
}

export function gmPanels({ state }: LiminalTable): Panel[] {
  const party = state.characters.filter(isPresent);
  return some(
    partyPanel(state),
    BESTIARY_PANEL,
    party.length > 0 && askingPanel(party),
    timePanel(state, party),
    state.vehicles.length > 0 && vehiclesPanel(state, party),
  );
}
