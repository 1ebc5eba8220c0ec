import { some } from '../../../kit/forms.ts';
import { offer } from '../../../parts/offer.ts';
import type { Panel } from '../../../screen/view.ts';
import { dotted, plural } from '../../../text.ts';
import { withRealDice } from '../../../view/offers.ts';
import { round } from '../combat/rounds.ts';
import { isGone, isPresent, statusOf } from '../common/status.ts';
import { BESTIARY_PANEL } from '../foes/adding.ts';
import { supplyOffers } from '../gear/getting.ts';
import { VEHICLE_OFFER, vehiclesPanel } from '../gear/vehicles.ts';
import { harmPartyOffers } from '../harm/dealing.ts';
import { rest } from '../harm/healing.ts';
import { becomeOffer, hireOffer } from '../investigators/associates.ts';
import { ADD_OFFER, CREATE_OFFER } from '../investigators/creation.ts';
import { omen } from '../magic/backlash.ts';
import { askOffer } from '../saves/calling.ts';
import type { Character, State } from '../state.ts';
import type { LiminalTable } from '../types.ts';
import { fate, reaction, spark } from '../warden/oracles.ts';
import { waitOffer } from '../warden/time.ts';

const partyPanel = (state: State): Panel => ({
  id: 'add',
  title: 'Add to the party',
  place: 'party',
  widgets: [],
  offers: [ADD_OFFER, CREATE_OFFER, hireOffer(state), VEHICLE_OFFER, ...supplyOffers(state)],
});

const askingPanel = (party: Character[]): Panel => ({
  id: 'ask',
  title: 'Saves, stress and damage',
  look: 'form',
  widgets: [],
  offers: [askOffer(party), ...harmPartyOffers(party).map(withRealDice)],
});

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

/** A seat sees this panel while it has no character, or one who is gone. */
const newcomerPanel = (state: State, former: Character | undefined): Panel => ({
  id: 'newcomer',
  title: former ? `${former.name} is ${statusOf(former)}. Who comes next?` : 'Make your investigator',
  look: 'form',
  widgets: [],
  offers: some(
    { ...CREATE_OFFER, label: 'Someone new', note: 'A name, then three taps. The dice fall on stream.' },
    becomeOffer(state),
  ),
});

export function seatPanels({ state }: LiminalTable, seated: string | null): Panel[] {
  const own = state.characters.find(({ id }) => id === seated);
  return !own || isGone(own) ? [newcomerPanel(state, own)] : [];
}
