import { pickOne } from '../../../dice/random.ts';
import { keepHarm } from '../../../kit/corrected.ts';
import { everyone, isFoe } from '../../../play/cast.ts';
import { follow } from '../../../play/prompts.ts';
import { capitalised } from '../../../text.ts';
import type { ArkhamTurn } from '../kit.ts';
import { type Injury, type Person, SENSES, type Sense, type State } from '../state.ts';
import type { InjuryRow } from '../tables/rows.ts';
import { lowerLimit, meetFate } from './harm.ts';
import { healInjury, healingObstacle } from './healing.ts';
import { fateOf, isGone, isOffTurn, type Obstacle, refuse, sideOf } from './person.ts';
import { limitOf, winBackDice } from './pool.ts';
import { rollOnTable } from './table-roll.ts';
import { announce } from './telling.ts';

export const MINUTES = { minutes: 1, hours: 60, days: 24 * 60, weeks: 7 * 24 * 60 };

export function promptInjury(turn: ArkhamTurn, { id, name }: Person): void {
  follow(turn, { kind: 'injury', subject: id });
  turn.note(`${name} must roll for injury.`, { subject: id });
}

export function sufferInjury(
  turn: ArkhamTurn,
  person: Person,
  { min: _, max: __, ...row }: InjuryRow,
  chosen?: Sense,
): void {
  if (row.rule === 'dead') {
    meetFate(turn, person, 'dead');
    return;
  }
  const sense = row.rule === 'sense' ? (chosen ?? pickOne(SENSES, turn.random)) : undefined;
  const effect = sense ? `${capitalised(sense)} is gone.` : row.effect;
  const id = turn.id();
  person.injuries.push({ ...row, effect, id, since: turn.state.minute });
  if (!isFoe(person)) keepHarm(turn, person, { part: id, amount: 1, moment: 'injury' });
  if (row.rule === 'prone') person.prone = true;
  if (row.rule === 'coma' || row.rule === 'dying') lowerLimit(turn, person, limitOf(person));
  turn.show({
    kind: 'card',
    text: `${person.name}'s injury is ${row.name}. ${effect}`.trim(),
    subject: person.id,
    kicker: `${person.name}'s injury`,
    title: row.name,
    body: effect,
    tone: 'bad',
    moment: 'injury',
  });
}

/** A d6, and 1 more for each injury that they already have. */
export function rollInjury(turn: ArkhamTurn, person: Person): void {
  const row = rollOnTable(turn, person, 'injury', turn.rules.content.injuries, [
    [person.injuries.length, 'for injuries'],
  ]);
  sufferInjury(turn, person, row);
}

export function strainObstacle(state: State, person: Person): Obstacle | undefined {
  const { name } = person;
  if (isGone(person)) return { code: 'out-of-play', message: fateOf(person) };
  if (sideOf(person) === 'gm')
    return { code: 'cannot-strain', message: 'Only investigators and their allies can strain themselves.' };
  if (person.strained) return { code: 'cannot-strain', message: `${name} is already straining.` };
  if (isOffTurn(state, person) || (state.fight && (person.acted || person.passed))) {
    const message = `${name} can strain only at the start of the investigators' turn, before spending a die.`;
    return { code: 'out-of-turn', message };
  }
  return healingObstacle(person);
}

export function strain(turn: ArkhamTurn, person: Person): void {
  refuse(strainObstacle(turn.state, person));
  winBackDice(person);
  person.strained = true;
  const title = `${person.name} strains`;
  const aside = `All damage is healed. An injury follows ${turn.state.fight ? 'this turn' : 'the next complex action'}`;
  announce(turn, person, { title, aside, text: `${title}. ${aside}.`, tone: 'bad', moment: 'strain' });
}

export function payForStrain(turn: ArkhamTurn, person: Person): void {
  if (person.strained && !isGone(person)) promptInjury(turn, person);
  person.strained = false;
}

/** Minutes until time alone ends an injury, one way or the other. Undefined if it never does. */
export function minutesLeft({ minute }: State, { rule, weeks, since }: Injury): number | undefined {
  if (rule === 'dying') return since + MINUTES.hours - minute;
  return weeks ? since + weeks * MINUTES.weeks - minute : undefined;
}

/** Back in play. A fatal injury's hour starts afresh, or the next scene would kill them again. */
export function revive({ minute }: State, person: Person): void {
  if (!isGone(person)) return;
  person.fate = 'ok';
  for (const injury of person.injuries) if (injury.rule === 'dying') injury.since = minute;
}

export const diesWithin = (state: State, person: Person, minutes: number): boolean =>
  !isGone(person) &&
  person.injuries.some((injury) => injury.rule === 'dying' && (minutesLeft(state, injury) ?? 0) <= minutes);

export function passTime(turn: ArkhamTurn, minutes: number): void {
  const { state } = turn;
  state.minute += minutes;
  for (const person of everyone(state).filter((each) => !isGone(each))) {
    const due = person.injuries.filter((injury) => (minutesLeft(state, injury) ?? 1) <= 0);
    if (diesWithin(state, person, 0)) meetFate(turn, person, 'dead');
    else for (const { id } of due) healInjury(turn, person, id, true);
  }
}
