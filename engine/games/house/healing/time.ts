import { banner, record } from '../../../kit/beats.ts';
import { some } from '../../../kit/forms.ts';
import { word } from '../../../parts/choices.ts';
import { amount } from '../../../parts/numbers.ts';
import { offer } from '../../../parts/offer.ts';
import { required } from '../../../parts/part.ts';
import type { Panel } from '../../../screen/view.ts';
import { dotted, plural } from '../../../text.ts';
import { HOURS_IN_A_DAY, isUp, restableWounds } from '../characters/character.ts';
import { roundOffers } from '../combat/rounds.ts';
import { temptationOf } from '../prompts/waiting.ts';
import type { Foe } from '../state.ts';
import { mayHaveSlept } from '../the-house/sleepers.ts';
import { command, type HouseTable, type HouseTurn } from '../types.ts';
import { rest } from './rest.ts';

/** Each whole day heals a standing foe's worst wound. */
function mendFoe(turn: HouseTurn, foe: Foe, hours: number): void {
  if (foe.defeated || !foe.wounds.length) return;
  const mending = foe.mending + hours;
  const healed = [...foe.wounds].sort((a, b) => b - a).slice(0, Math.floor(mending / HOURS_IN_A_DAY));
  for (const wound of healed) foe.wounds.splice(foe.wounds.indexOf(wound), 1);
  foe.mending = foe.wounds.length ? mending % HOURS_IN_A_DAY : 0;
  if (healed.length) record(turn, foe, `Time heals ${plural(healed.length, 'wound')} of ${foe.name}.`);
}

/** A wait this long is taken to have had sleep in it. */
const HOURS_OF_SLEEP = 4;

export const wait = command({
  name: 'wait',
  about: 'Game time passes, which unlocks wounds for rest and medics, and heals a foe one wound a day.',
  who: 'gm',
  parts: {
    amount: required(
      amount({ min: 1, max: 10_000 }, { hint: 'HOURS', label: 'Hours' }),
      'For how many hours? Write it like: wait 24',
    ),
    unit: word('hours|days', ['hours', 'days'] as const, { spellings: { hour: 'hours', h: 'hours', day: 'days' } }),
  },
  run(turn, { amount, unit }) {
    const hours = unit === 'days' ? amount * HOURS_IN_A_DAY : amount;
    turn.state.hour += hours;
    for (const character of turn.state.characters) if (!temptationOf(turn.state, character)) character.latest = null;
    const title = hours === 1 ? 'An hour passes' : `${hours} hours pass`;
    banner(turn, title, { tone: 'muted' });
    for (const foe of turn.state.foes) mendFoe(turn, foe, hours);
    if (hours >= HOURS_OF_SLEEP) mayHaveSlept(turn, turn.state.characters.filter(isUp));
  },
});

export const TIME_COMMANDS = [wait];

export function timePanels(table: HouseTable): Panel[] {
  const { round, hour, characters } = table.state;
  const canRest = characters.some((character) => isUp(character) && restableWounds(character, hour).length);
  const clock = `Day ${Math.floor(hour / HOURS_IN_A_DAY) + 1}, hour ${hour % HOURS_IN_A_DAY}`;
  const offers = some(
    ...roundOffers(table),
    canRest && offer(rest, { label: 'All rest', args: { who: ['all'] } }),
    offer(wait, { label: 'Pass time', fields: [{ part: 'amount', max: 999, initial: HOURS_IN_A_DAY }] }),
  );
  return [{ id: 'time', title: dotted(round > 0 && `Round ${round}`, clock), widgets: [], offers }];
}
