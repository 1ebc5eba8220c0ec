import { banner, some } from '../../../kit/index.ts';
import { label, offer, whole, word } from '../../../parts/index.ts';
import { everyone, isHidden, lapse, notNow, type PanelContent, whoIs } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { capitalised, dotted, namesOf, plural } from '../../../text.ts';
import { settleByDefault } from '../actions/lapsing.ts';
import { isOffTurn, isUp, obstacle, refuse, turnName, unpromptedActor } from '../actions/obstacles.ts';
import { isGone, isPresent } from '../cast/person.ts';
import { payForStrain } from '../harm/strain.ts';
import { diceLeft, diceText, refill, spend } from '../pool.ts';
import { LONGEST_SCENE } from '../settings.ts';
import { type Person, type Prompt, SIDES, type Side, type State, type Trauma } from '../state.ts';
import { type ArkhamTable, type ArkhamTurn, command } from '../types.ts';
import { diesWithin, passTime, WAIT_OFFER } from './time.ts';

type Fight = NonNullable<State['fight']>;

function endTraumas(person: Person, ...ended: Trauma['until'][]): void {
  person.traumas = person.traumas.filter(({ until }) => !ended.includes(until));
}

function refresh(person: Person): void {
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

/** When a turn or a scene ends, waiting blows land, rolls stand, and the side that was up pays for its strain. */
function closeTurn(turn: ArkhamTurn): void {
  const { state } = turn;
  for (const prompt of state.prompts.filter(({ kind }) => kind === 'reaction')) settleByDefault(turn, prompt);
  for (const person of everyone(state)) {
    person.latest = null;
    person.passed = false;
    if (!isUp(state, person)) continue;
    payForStrain(turn, person);
    endTraumas(person, 'turn');
  }
}

/** How long this scene takes, unless the GM says otherwise. A fight is over in moments. */
const usualMinutes = ({ state, rules }: ArkhamTable): number => (state.fight ? 0 : rules.settings.sceneMinutes);

/** Whether a roll that the GM asked for is still waiting, as far as everyone knows. */
const isRollWaiting = (state: State): boolean =>
  state.prompts.some(({ kind, secret, subject }) => {
    const person = whoIs(state, subject);
    return kind === 'task' && !secret && person !== undefined && !isHidden(person);
  });

/** An injury or a trauma is still owed afterwards, as is the choice over a drawback that would outlast the scene. */
const endsWithScene = (prompt: Prompt): boolean =>
  prompt.kind === 'task' || (prompt.kind === 'drawback' && prompt.trauma.until !== 'session');

function closeScene(turn: ArkhamTurn, minutes = usualMinutes(turn)): void {
  closeTurn(turn);
  if (isRollWaiting(turn.state)) turn.note('The rolls that were still waiting are dropped.');
  lapse(turn.state, endsWithScene);
  if (minutes) turn.note(`${plural(minutes, 'minute passes', 'minutes pass')}.`);
  passTime(turn, minutes);
  turn.state.scene++;
  for (const person of everyone(turn.state)) {
    endTraumas(person, 'next-turn', 'turn', 'scene');
    refresh(person);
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
    refresh(person);
    getUp(turn, person);
    for (const trauma of person.traumas) if (trauma.until === 'next-turn') trauma.until = 'turn';
  }
}

function startScene(turn: ArkhamTurn, name: string, minutes?: number): void {
  const { state } = turn;
  closeScene(turn, minutes);
  if (state.fight) turn.note('The fight is over.');
  state.fight = null;
  const title = name || 'A new scene';
  banner(turn, title, {
    text: `A new scene${name && ` (${name})`}: every pool refills.`,
    aside: 'Every pool refills',
    moment: 'scene',
  });
  for (const person of everyone(state)) getUp(turn, person);
}

function turnAfter({ round, first, up }: Fight): Fight {
  const next = up === 'gm' ? 'investigators' : 'gm';
  return { round: round + Number(next === first), first, up: next };
}

export function refreshForSession(turn: ArkhamTurn, edge: 'start' | 'end'): void {
  const { state } = turn;
  for (const person of everyone(state)) {
    person.shaken = 0;
    person.traumas = [];
    if (edge === 'start') refresh(person);
  }
  lapse(state, ({ kind }) => kind === 'drawback');
  if (edge === 'end') return;
  for (const investigator of state.characters)
    investigator.insight = Math.max(investigator.insight, investigator.insightMax);
  turn.note('Pools and insight refill.');
  for (const person of everyone(state)) if (!isOffTurn(state, person)) getUp(turn, person);
}

const minutes = whole({ min: 0, max: LONGEST_SCENE }, { label: 'Minutes that this one took' });

export const scene = command({
  name: 'scene',
  about:
    "Start a narrative scene, which ends a fight and refills every pool. minutes is how long the last one took, if not the table's usual length.",
  who: 'gm',
  parts: { minutes, label: label() },
  run: (turn, { minutes, label }) => startScene(turn, label, minutes),
});

export const fight = command({
  name: 'fight',
  aliases: ['structured'],
  about:
    'Start a structured scene. The investigators go first, unless you name the GM. minutes is how long the last scene took.',
  who: 'gm',
  parts: {
    first: word<Side>('investigators|gm', SIDES, { spellings: { party: 'investigators', foes: 'gm', enemies: 'gm' } }),
    minutes,
  },
  run(turn, { first = 'investigators', minutes }) {
    if (turn.state.fight) notNow('in-a-fight', 'A fight is under way.', 'Go on with: next. End it with: scene');
    // A fight is a new scene too, so the side that goes second has dice to react with.
    closeScene(turn, minutes);
    openTurn(turn, { round: 1, first, up: first }, 'fight');
  },
});

export const next = command({
  name: 'next',
  aliases: ['turn'],
  about: "Start the other side's turn, which refills their pools. Outside a fight, the next scene.",
  who: 'gm',
  run(turn) {
    const { fight } = turn.state;
    if (!fight) return startScene(turn, '');
    closeTurn(turn);
    openTurn(turn, turnAfter(fight));
  },
});

export const pass = command({
  name: 'pass',
  about: 'Spend no more dice this turn, and keep them for reactions.',
  who: 'anyone',
  run(turn) {
    const person = unpromptedActor(turn);
    if (!turn.state.fight) notNow('no-fight', 'There is no turn to pass in a narrative scene.');
    refuse(obstacle(turn.state, person, 'action'));
    person.passed = true;
    turn.note(`${person.name} passes, and keeps ${diceText(diceLeft(person))}.`, { subject: person.id });
  },
});

export const SCENE_COMMANDS = [scene, fight, next, pass];

export const passOffer = (person: Person): Offer =>
  offer(pass, { label: 'Pass', note: `Keep ${diceText(diceLeft(person))} for reactions` });

/** The GM is asked first, if moving on would cost someone a roll, a reaction or their life. */
function movingOn(table: ArkhamTable, ending: 'turn' | 'scene'): Pick<Offer, 'confirm'> {
  const { state } = table;
  const minutes = usualMinutes(table);
  const dying = everyone(state).filter((person) => !isHidden(person) && diesWithin(state, person, minutes));
  const costs = some(
    state.prompts.some(({ kind }) => kind === 'reaction') && 'An attack that still waits for a reaction will land.',
    ending === 'scene' &&
      state.prompts.some(({ kind }) => kind === 'task') &&
      'A roll that you asked for is still waiting, and will be dropped.',
    dying.length > 0 && `This scene takes ${plural(minutes, 'minute')}, and ${namesOf(dying)} will die untreated.`,
  );
  return costs.length ? { confirm: `${costs.join(' ')} Go on?` } : {};
}

export const roundTitle = ({ round, up }: Fight): string => `Round ${round} · ${capitalised(turnName(up))}`;

/** The GM's panel for moving the story on. `more` are other offers that it makes room for. */
export function scenePanel(table: ArkhamTable, more: Offer[]): PanelContent {
  const { state } = table;
  const warning = movingOn(table, 'scene');
  if (!state.fight) {
    const offers = [
      offer(scene, { id: 'next', label: 'Next scene', ...warning }),
      offer(fight, { label: 'Start a fight', ...warning }),
      offer(fight, { id: 'ambush', label: 'Ambush them', args: { first: 'gm' }, ...warning }),
      ...more,
      { ...WAIT_OFFER, extra: more.length > 0 },
      offer(scene, {
        id: 'timed',
        label: 'Next scene, with a length',
        verb: 'Next scene',
        extra: true,
        fields: [{ part: 'minutes', initial: usualMinutes(table) }],
        ...warning,
      }),
    ];
    return { id: 'scene', title: `Scene ${state.scene}`, place: 'top', offers };
  }
  const toAct = everyone(state).filter((person) => isPresent(person) && !obstacle(state, person, 'action'));
  const left = toAct.length ? `${toAct.length > 2 ? toAct.length : namesOf(toAct)} to act` : 'all done';
  const label = turnAfter(state.fight).up === 'gm' ? "Start GM's turn" : "Start investigators' turn";
  const offers = [
    offer(next, { label, tone: toAct.length ? undefined : 'good', ...movingOn(table, 'turn') }),
    ...more,
    offer(scene, { id: 'end', label: 'End the fight', ...warning }),
  ];
  return { id: 'scene', title: dotted(roundTitle(state.fight), left), place: 'top', offers };
}
