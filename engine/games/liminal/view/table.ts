import { sumOf } from '../../../dice/throw.ts';
import { some } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import type { PanelContent, TableContent } from '../../../play/index.ts';
import type { Chip, Meter, Widget } from '../../../screen/index.ts';
import { dotted, plural } from '../../../text.ts';
import { withRealDice } from '../../../view/offers.ts';
import { round } from '../combat/rounds.ts';
import { dreadOf, isGone, isPresent, type Status, statusOf } from '../common/status.ts';
import { BESTIARY_PANEL } from '../foes/adding.ts';
import { supplyOffers } from '../gear/getting.ts';
import { VEHICLE_OFFER, vehiclesPanel } from '../gear/vehicles.ts';
import { harmPartyOffers } from '../harm/dealing.ts';
import { gainsByRest, rest } from '../harm/healing.ts';
import { becomeOffer, hireOffer } from '../investigators/associates.ts';
import { ADD_OFFER, CREATE_OFFER } from '../investigators/creation.ts';
import { omen } from '../magic/backlash.ts';
import { askOffer } from '../saves/calling.ts';
import type { Character, State } from '../state.ts';
import type { LiminalTable } from '../types.ts';
import { fate, reaction, spark } from '../warden/oracles.ts';
import { waitOffer } from '../warden/time.ts';

const FULL_DREAD = 30;

function board({ day, round, omens, vehicles }: State, dread: number): Widget[] {
  const omen = omens.at(-1);
  const chips = some<Chip>(
    { text: round ? `Round ${round}` : `Day ${day}`, tone: round ? 'bad' : 'muted' },
    omen !== undefined && { text: omen, tone: 'doom' },
  );
  return [
    { kind: 'tally', id: 'dread', label: 'Dread', value: dread, tone: 'doom' },
    { kind: 'chips', id: 'time', label: '', chips },
    ...vehicles.map(
      ({ id, name, hp, max }): Meter => ({
        kind: 'meter',
        id,
        label: name,
        look: 'bar',
        value: hp,
        max: max || 1,
        caption: hp ? `${hp}/${max}` : 'Totaled',
        tone: 'good',
      }),
    ),
  ];
}

export function tableContent({ state }: LiminalTable): TableContent {
  const dread = sumOf(state.characters.filter(({ away }) => !away).map(dreadOf));
  return {
    look: 'security-tape',
    dread: Math.min(1, dread / FULL_DREAD),
    values: { dread, day: state.day, hour: state.hour, round: state.round, omens: state.omens },
    board: board(state, dread),
  };
}

const partyPanel = (state: State): PanelContent => ({
  id: 'add',
  title: 'Add to the party',
  place: 'party',
  offers: [ADD_OFFER, CREATE_OFFER, hireOffer(state), VEHICLE_OFFER, ...supplyOffers(state)],
});

const askingPanel = (party: Character[]): PanelContent => ({
  id: 'ask',
  title: 'Saves, stress and damage',
  look: 'form',
  offers: [askOffer(party), ...harmPartyOffers(party).map(withRealDice)],
});

function timePanel(state: State, party: Character[]): PanelContent {
  const fighting = state.round > 0;
  return {
    id: 'time',
    title: dotted(
      fighting && `Round ${state.round}`,
      `Day ${state.day}`,
      state.hour > 0 && `${plural(state.hour, 'hour')} in`,
    ),
    offers: some(
      offer(round, { label: fighting ? 'Next round' : 'Start combat' }),
      fighting && offer(round, { id: 'round-end', label: 'End combat', args: { end: true } }),
      party.some(gainsByRest) && offer(rest, { label: 'All rest', args: { who: ['all'] }, extra: fighting }),
      waitOffer(state),
      offer(fate, { label: 'Die of fate' }),
      offer(reaction, { label: 'Reaction' }),
      offer(spark, { label: 'Spark', args: { secret: true }, extra: fighting, note: 'For your eyes only, in the log' }),
      offer(omen, { label: 'Omen', extra: true }),
    ),
  };
}

export function gmPanels({ state }: LiminalTable): PanelContent[] {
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
const newcomerPanel = (state: State, former: Character | undefined): PanelContent => ({
  id: 'newcomer',
  title: former ? `${former.name} is ${statusOf(former)}. Who comes next?` : 'Make your investigator',
  look: 'form',
  offers: some(
    { ...CREATE_OFFER, label: 'Someone new', note: 'A name, then three taps. The dice fall on stream.' },
    becomeOffer(state),
  ),
});

const WHILE_DOWN: Partial<Record<Status, [title: string, body: string]>> = {
  dying: ['You are dying', 'Someone must give you aid within the hour.'],
  stable: ['You are stable', 'A rest gets you up, once there is no fight.'],
  unconscious: ['You are out cold', 'You come round after an hour, or with an antitoxin.'],
  stunned: ['You are stunned', 'You act again in the next round.'],
  paralysed: ['You are paralysed', 'You cannot act until your DEX is healed.'],
};

const WHILE_WAITING: Partial<Record<Character['stance'], [title: string, body: string]>> = {
  slow: ['Too slow', 'You act in the next round, which the Warden starts.'],
  acted: ['You have acted', 'You act again in the next round, which the Warden starts.'],
  escaped: ['You got away', 'You are out of the fight, unless you rejoin it in a later round.'],
};

const whatComesNext = (own: Character): [title: string, body: string] | undefined =>
  WHILE_DOWN[statusOf(own)] ?? WHILE_WAITING[own.stance];

export function seatPanels({ state }: LiminalTable, seated: string | null): PanelContent[] {
  const own = state.characters.find(({ id }) => id === seated);
  if (!own || isGone(own)) return [newcomerPanel(state, own)];
  const [title, body] = whatComesNext(own) ?? [];
  return title && body ? [{ id: 'next', title, widgets: [{ kind: 'card', id: 'next', label: '', body }] }] : [];
}
