import { banner } from '../../../kit/showing.ts';
import { everyone } from '../../../play/cast.ts';
import { capitalised, plural } from '../../../text.ts';
import type { ArkhamTurn, Table } from '../kit.ts';
import type { Person, Side, State, Trauma } from '../state.ts';
import { passTime, payForStrain } from './injury.ts';
import { isGone, isOffTurn, isUp, turnName } from './person.ts';
import { diceLeft, refill, spend } from './pool.ts';
import { forgo } from './tidy.ts';

type Fight = NonNullable<State['fight']>;

function fade(person: Person, ...ended: Trauma['until'][]): void {
  person.traumas = person.traumas.filter(({ until }) => !ended.includes(until));
}

function freshen(person: Person): void {
  if (isGone(person)) return;
  refill(person);
  person.acted = false;
  person.passed = false;
}

function getUp(turn: ArkhamTurn, person: Person): void {
  if (!person.prone || isGone(person) || !diceLeft(person)) return;
  spend(person, 1);
  person.prone = false;
  turn.note(`${person.name} spends a die to get up.`, { subject: person.id });
}

/** What is left open when a turn or a scene ends: blows land, rolls stand, and the side that was up pays for its strain. */
function closeTurn(turn: ArkhamTurn): void {
  const { state } = turn;
  for (const prompt of state.prompts.filter(({ kind }) => kind === 'reaction')) forgo(turn, prompt);
  for (const person of everyone(state)) {
    person.latest = null;
    person.passed = false;
    if (!isUp(state, person)) continue;
    payForStrain(turn, person);
    fade(person, 'turn');
  }
}

/** How long this scene takes, unless the GM says otherwise. A fight is over in moments. */
export const usualMinutes = ({ state, rules }: Table): number => (state.fight ? 0 : rules.settings.sceneMinutes);

function closeScene(turn: ArkhamTurn, minutes = usualMinutes(turn)): void {
  closeTurn(turn);
  if (minutes) turn.note(`${plural(minutes, 'minute passes', 'minutes pass')}.`);
  passTime(turn, minutes);
  turn.state.scene++;
  for (const person of everyone(turn.state)) {
    fade(person, 'next-turn', 'turn', 'scene');
    freshen(person);
  }
}

function openTurn(turn: ArkhamTurn, fight: Fight, moment = `${fight.up}-turn`): void {
  const { state } = turn;
  state.fight = fight;
  const title = capitalised(turnName(fight.up));
  const aside = `Round ${fight.round}`;
  banner(turn, title, {
    text: `${aside}: ${turnName(fight.up)}.`,
    aside,
    tone: fight.up === 'gm' ? 'bad' : 'good',
    moment,
  });
  for (const person of everyone(state).filter((each) => isUp(state, each))) {
    freshen(person);
    getUp(turn, person);
    for (const trauma of person.traumas) if (trauma.until === 'next-turn') trauma.until = 'turn';
  }
}

export function startScene(turn: ArkhamTurn, name: string, minutes?: number): void {
  const { state } = turn;
  closeScene(turn, minutes);
  state.fight = null;
  const title = name || 'A new scene';
  banner(turn, title, {
    text: `A new scene${name && ` (${name})`}: every pool refills.`,
    aside: 'Every pool refills',
    moment: 'scene',
  });
  for (const person of everyone(state)) getUp(turn, person);
}

/** A structured scene is a new scene too, so the side that goes second has dice to react with. */
export function startFight(turn: ArkhamTurn, first: Side, minutes?: number): void {
  closeScene(turn, minutes);
  openTurn(turn, { round: 1, first, up: first }, 'fight');
}

export function turnAfter({ round, first, up }: Fight): Fight {
  const next = up === 'gm' ? 'investigators' : 'gm';
  return { round: round + Number(next === first), first, up: next };
}

export function nextTurn(turn: ArkhamTurn, fight: Fight): void {
  closeTurn(turn);
  openTurn(turn, turnAfter(fight));
}

export function session(turn: ArkhamTurn, edge: 'start' | 'end'): void {
  const { state } = turn;
  for (const person of everyone(state)) {
    person.shaken = 0;
    person.traumas = [];
    if (edge === 'start') freshen(person);
  }
  if (edge === 'end') return;
  for (const investigator of state.characters)
    investigator.insight = Math.max(investigator.insight, investigator.insightMax);
  turn.note('Pools and insight refill.');
  for (const person of everyone(state)) if (!isOffTurn(state, person)) getUp(turn, person);
}
