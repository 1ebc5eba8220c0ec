import { banner } from '../../../kit/showing.ts';
import { everyone } from '../../../play/cast.ts';
import { ABILITIES, type Character, HOURS_A_DAY, type State } from '../state.ts';
import { FALLOUT, growthOf } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { isDeprived, isGone, isPresent } from './body.ts';
import { endRounds, endStims, wake } from './conditions.ts';
import { feedCravings, goWithout } from './deprivation.ts';
import { callForGrowth } from './growth.ts';
import { announceEnd, threaten } from './harm.ts';
import { tire } from './inventory.ts';
import { takeRest } from './recovery.ts';
import { announce } from './showing.ts';
import { offerSpell } from './spells.ts';
import { hourlyHarmOf, takeOff } from './using.ts';

export const SPANS = ['hour', 'day', 'night', 'week'] as const;
export type Span = (typeof SPANS)[number];
const WEEK = 7;
const SHORTEST_NIGHT = 8;

function payWages(turn: LiminalTurn, { name, hired }: Character, days: number): void {
  const employer = turn.state.characters.find(({ id }) => id === hired?.by);
  if (!hired || !employer || isGone(employer)) return;
  const wages = hired.wage * days;
  if (employer.cash < wages) {
    turn.note(`${employer.name} cannot pay ${name}'s $${wages}.`);
    return;
  }
  employer.cash -= wages;
  turn.note(`${employer.name} pays ${name} $${wages}.`);
}

function ageFallouts(turn: LiminalTurn, character: Character): void {
  for (const fallout of character.fallouts) {
    if (!fallout.pending || turn.state.day - fallout.gainedOn < WEEK) continue;
    if (fallout.number === FALLOUT.nightmares) {
      announce(turn, character, 'has dreamt for a week', {
        moment: 'stir',
        tone: 'doom',
        aside: 'Give the Warden three images that remain',
      });
      fallout.pending = false;
    } else if (growthOf(fallout.number)?.when === 'week') callForGrowth(turn, character, fallout);
  }
}

/** A relic that is awake takes its price each hour. Nobody keeps one on through a day or a night. */
function wearRelics(turn: LiminalTurn, character: Character, span: Span, hours: number): void {
  for (const item of character.items) {
    const harm = hourlyHarmOf(item);
    if (span !== 'hour') takeOff(turn, character, item);
    else if (harm) for (let hour = 0; hour < hours; hour++) threaten(turn, character, harm, item.name);
  }
}

function recuperate(turn: LiminalTurn, character: Character, span: 'night' | 'week'): void {
  if (!isDeprived(character)) {
    character.fatigue = 0;
    if (span === 'week') for (const ability of ABILITIES) character[ability] = character.max[ability];
  }
  takeRest(turn, character);
}

function spendHours(turn: LiminalTurn, character: Character, span: Span, hours: number): void {
  // A week of rest leaves time to feed a craving.
  const fed = span === 'week';
  if (fed) feedCravings(character);
  wearRelics(turn, character, span, hours);
  // The rest comes before the last hour, so that a craving that bites on waking does not spoil the night.
  const earlier = goWithout(turn, character, hours - 1, fed);
  if (span === 'night' || span === 'week') recuperate(turn, character, span);
  const daysDeprived = earlier + goWithout(turn, character, 1, fed);
  if (daysDeprived) tire(turn, character, daysDeprived);
}

function startDay(turn: LiminalTurn, character: Character, days: number): void {
  ageFallouts(turn, character);
  payWages(turn, character, days);
  character.lostSpells = character.lostSpells.filter(({ day }) => day >= turn.state.day - 1);
  offerSpell(turn, character);
}

/** A night or a week ends in the morning. */
function hoursIn({ hour }: State, span: Exclude<Span, 'hour'>): number {
  const night = Math.max(SHORTEST_NIGHT, HOURS_A_DAY - hour);
  return { day: HOURS_A_DAY, night, week: (WEEK - 1) * HOURS_A_DAY + night }[span];
}

const ASIDES: Partial<Record<Span, string>> = {
  day: 'With no safe rest',
  night: 'After a safe night',
  week: 'After a week of rest and care',
};

/** `night` and `week` are spent resting somewhere safe. `day`, and `count` hours, pass with no such rest. */
export function passTime(turn: LiminalTurn, span: Span, count = 1): void {
  const { state } = turn;
  const hours = span === 'hour' ? count : hoursIn(state, span);
  const days = Math.floor((state.hour + hours) / HOURS_A_DAY);
  state.hour = (state.hour + hours) % HOURS_A_DAY;
  state.day += days;
  state.round = 0;
  const passing = hours === 1 ? 'An hour passes' : `${hours} hours pass`;
  banner(turn, days ? `Day ${state.day}` : passing, { aside: ASIDES[span] ?? (days ? passing : undefined) });

  for (const character of state.characters.filter(isPresent)) {
    if (character.critical !== 'dying') continue;
    character.str = 0;
    announceEnd(turn, character, 'str', 'Help came too late');
  }
  for (const who of everyone(state)) {
    endRounds(turn, who);
    endStims(turn, who);
    wake(turn, who);
  }
  for (const character of state.characters) {
    if (isPresent(character)) {
      spendHours(turn, character, span, hours);
      if (days) startDay(turn, character, days);
    } else character.deprivedFor = Math.max(0, character.deprivedFor - hours);
  }
}
