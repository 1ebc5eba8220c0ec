import { banner, some } from '../../../kit/index.ts';
import { amount, choiceOfParts, offer, required, word } from '../../../parts/index.ts';
import { everyone, lapse, notUnderstood } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { listed, namesOf } from '../../../text.ts';
import { endFight } from '../combat/rounds.ts';
import { announce } from '../common/showing.ts';
import { isDeprived, isGone, isPresent, isSaveFor, upper } from '../common/status.ts';
import { FALLOUT, growthOf } from '../common/tables.ts';
import { callForGrowth } from '../fallout/growth.ts';
import { addFatigue, loadWarning } from '../gear/inventory.ts';
import { hourlyHarmOf, takeOff } from '../gear/using.ts';
import { endRounds, endStims, feedCravings, goWithout, wake } from '../harm/conditions.ts';
import { kill, promptHarm } from '../harm/damage.ts';
import { takeRest } from '../harm/healing.ts';
import { offerSpell } from '../magic/spells.ts';
import { ABILITIES, type Character, HOURS_A_DAY, type State } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';

const SPANS = ['hour', 'day', 'night', 'week'] as const;

type Span = (typeof SPANS)[number];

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
    else if (harm) for (let hour = 0; hour < hours; hour++) promptHarm(turn, character, harm, item.name);
  }
}

function recuperate(turn: LiminalTurn, character: Character, span: 'night' | 'week'): void {
  if (!isDeprived(character)) {
    const { name, id: subject } = character;
    if (character.fatigue) turn.note(`${name} sleeps off ${character.fatigue} fatigue.`, { subject });
    character.fatigue = 0;
    const mended = span === 'week' ? ABILITIES.filter((each) => character[each] !== character.max[each]) : [];
    for (const ability of mended) character[ability] = character.max[ability];
    const scores = listed(mended.map((each) => `${upper(each)} ${character[each]}`));
    if (scores) turn.note(`${name} is back to ${scores}.`, { subject });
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
  if (daysDeprived) addFatigue(turn, character, daysDeprived);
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
function passTime(turn: LiminalTurn, span: Span, count = 1): void {
  const { state } = turn;
  const hours = span === 'hour' ? count : hoursIn(state, span);
  const days = Math.floor((state.hour + hours) / HOURS_A_DAY);
  state.hour = (state.hour + hours) % HOURS_A_DAY;
  state.day += days;
  endFight(state);
  const passing = hours === 1 ? 'An hour passes' : `${hours} hours pass`;
  const [title, aside] = [days ? `Day ${state.day}` : passing, ASIDES[span] ?? (days ? passing : undefined)];
  banner(turn, title, { aside, text: aside ? `${title}: ${aside.toLowerCase()}.` : `${title}.` });
  // A spell that nobody tried to keep is gone by the next day.
  if (days) lapse(state, (prompt) => isSaveFor(prompt, 'retain'));

  for (const character of state.characters.filter(isPresent)) {
    if (character.critical === 'dying') kill(turn, character, 'Help came too late');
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

export const wait = command({
  name: 'wait',
  about:
    'Time passes: an hour or several, a day with no safe rest, a safe night, or a week of rest and care. The untreated die.',
  who: 'gm',
  parts: {
    hours: amount({ min: 1, max: HOURS_A_DAY }),
    span: required(
      word<Span>('span', SPANS, { spellings: { hours: 'hour' } }),
      'How long?',
      'Write: wait hour, 6 hours, day, night or week.',
    ),
  },
  run(turn, { hours = 1, span }) {
    if (hours > 1 && span !== 'hour') notUnderstood('bad-number', `Wait one ${span} at a time.`);
    passTime(turn, span, hours);
  },
});

const SPAN_FIELD = choiceOfParts('span', 'How long', [
  { label: 'A safe night', value: { span: 'night' }, hint: 'Restores HP and clears fatigue' },
  { label: 'An hour', value: { span: 'hour' } },
  { label: 'Six hours', value: { span: 'hour', hours: 6 } },
  { label: 'Twelve hours', value: { span: 'hour', hours: 12 } },
  { label: 'A day with no safe rest', value: { span: 'day' } },
  { label: 'A week of rest and care', value: { span: 'week' }, hint: 'Restores abilities too' },
]);

export function waitOffer({ round, characters }: State): Offer {
  const dying = characters.filter((each) => isPresent(each) && each.critical === 'dying');
  const deprived = characters.filter((each) => isPresent(each) && isDeprived(each));
  const tiring = deprived.filter((each) => loadWarning(each, 1));
  const tiringLater = deprived.filter((each) => !tiring.includes(each) && loadWarning(each, WEEK));
  const warnings = some(
    dying.length > 0 && `Without aid first, ${namesOf(dying)} will die.`,
    tiring.length > 0 && `A day of deprivation leaves ${namesOf(tiring)} with no slot free, and so at 0 HP.`,
    tiringLater.length > 0 && `A week of deprivation leaves ${namesOf(tiringLater)} with no slot free, and so at 0 HP.`,
  );
  const confirm = warnings.join(' ') || undefined;
  return offer(wait, { label: 'Pass time', extra: round > 0, confirm, fields: [SPAN_FIELD] });
}
