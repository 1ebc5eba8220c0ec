import { noteAsked, partyField, rollOffer, some } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import { answering, ask, type PromptContent, whoActs } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { capitalised, dotted } from '../../../text.ts';
import { expose, inPlay, targets } from '../cast/person.ts';
import { diceLeft, diceText } from '../pool.ts';
import type { Person, PromptFor, Purpose, State } from '../state.ts';
import { skillName } from '../stats.ts';
import { type ArkhamTurn, command } from '../types.ts';
import { rollAction, takesOneDie } from './action.ts';
import { successesText } from './dice.ts';
import { actionFields, reactionFields, VS_FIELD, withFace } from './fields.ts';
import { isOffTurn, obstacleToAsking, refuse } from './obstacles.ts';
import { ADVANTAGE_PARTS, noSkill, ROLL_PARTS, type RollArgs, skillPart, taskLabel, taskOf, vs } from './parts.ts';

const askForRoll = command({
  name: 'ask',
  about:
    "Prompt for a roll of a skill. In the other side's turn it is a reaction: one die, unless it needs more successes. Those who cannot roll are left out.",
  who: 'gm',
  bareInChat: true,
  parts: {
    who: targets('Ask whom?'),
    skill: skillPart,
    vs,
    ...ADVANTAGE_PARTS,
    label: taskLabel,
  },
  run(turn, args) {
    const task = { ...taskOf(args.skill ?? noSkill('ask all wits'), args.label, args, args.vs), group: turn.id() };
    const obstacles = inPlay(args.who).map((person) => obstacleToAsking(turn.state, person));
    const able = args.who.filter((_, at) => !obstacles[at]);
    if (!able.length) refuse(obstacles[0]);
    for (const person of able) {
      expose(turn, person);
      ask(turn, { kind: 'task', subject: person.id, task });
    }
    const what = some(
      task.label,
      task.difficulty > 1 && successesText(task.difficulty),
      task.advantage && 'advantage',
      task.disadvantage && 'disadvantage',
    ).join(', ');
    noteAsked(turn, able, (names) => `The GM asks ${names} for ${skillName(task.skill)}${what && ` (${what})`}.`);
    for (const [at, why] of obstacles.entries()) if (why) turn.note(why.message, { subject: args.who[at]?.id });
  },
});

/** Unless the roller says otherwise, it takes the fewest dice that can succeed. */
export function attemptTask(turn: ArkhamTurn, { task }: PromptFor<'task'>, args: RollArgs): void {
  const person = whoActs(turn);
  const purpose: Purpose = isOffTurn(turn.state, person) ? { kind: 'reaction', blow: null } : { kind: 'task' };
  const advantage = task.advantage || args.advantage;
  const disadvantage = task.disadvantage || args.disadvantage;
  const fewest = Math.min(task.difficulty - (args.extra ?? 0), diceLeft(person));
  rollAction(turn, person, purpose, { ...task, advantage, disadvantage }, { ...args, fewest });
}

const attempt = command({
  name: 'attempt',
  about: 'Make the roll that the GM has asked for, with so many dice, or one for each success that it needs.',
  who: 'anyone',
  bareInChat: true,
  parts: ROLL_PARTS,
  run: (turn, args) => attemptTask(turn, answering(turn, 'task', 'roll'), args),
});

export const ASK_COMMANDS = [askForRoll, attempt];

export const askOffer = (party: Person[]): Offer =>
  offer(askForRoll, {
    label: 'Ask',
    fields: [
      partyField(party),
      { part: 'skill', optional: false },
      VS_FIELD,
      'advantage',
      'disadvantage',
      'secret',
      'label',
    ],
  });

export function taskPrompt(
  state: State,
  person: Person,
  { task }: PromptFor<'task'>,
  mostExtra: number,
): PromptContent {
  const reaction = isOffTurn(state, person);
  const why = obstacleToAsking(state, person);
  const fields =
    reaction && takesOneDie(task) ? reactionFields(person, mostExtra, task) : actionFields(person, mostExtra, task);
  const needs = dotted(
    withFace(skillName(task.skill), person, task.skill, reaction),
    `needs ${successesText(task.difficulty)}`,
    task.advantage && 'Advantage',
    task.disadvantage && 'Disadvantage',
  );
  const tooFewDice =
    diceLeft(person) < task.difficulty &&
    `With ${diceText(diceLeft(person))} left, it takes additional dice${state.fight ? ' or the next refill' : ''}.`;
  return {
    kicker: reaction ? 'The GM asks for a reaction' : 'The GM asks',
    title: capitalised(task.label) || `Roll ${skillName(task.skill)}`,
    lines: some(needs, why?.message ?? tooFewDice),
    waiting: skillName(task.skill),
    offers: why ? [] : [rollOffer(attempt, { label: 'Roll', fields })],
  };
}
