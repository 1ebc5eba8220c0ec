import { flag, label, move, offer, wordAsLabel } from '../../../parts/index.ts';
import { type Command, isHidden, notNow, notUnderstood, openTo, promptsOf, refusePrompt } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { takeTurn } from '../combat/rounds.ts';
import { isDamage, isFor } from '../prompts/waiting.ts';
import type { HouseRules } from '../settings.ts';
import type { Character, State, Task, Temptation } from '../state.ts';
import { command, foes, type HouseTable, type HouseTurn } from '../types.ts';
import { answer, mustAnswer, unpromptedActor } from './answer.ts';
import { houseFace, houseWouldHelp, isOutOfReach, mayCallAfter } from './dice.ts';
import { approachOf, ROLL_BUTTON, ROLL_PARTS, rollCommand, specialtyField, vs } from './parts.ts';
import { actionFor } from './ratings.ts';
import { acceptFailure, callUponHouse, rollAction } from './roll.ts';

/** The prompts that `roll` can be told to answer. Typed, `roll damage` means that prompt, and not a labelled action. */
const PROMPT_KINDS = [
  { name: 'damage', fits: isDamage },
  { name: 'defend', fits: isFor('defence') },
  { name: 'endure', fits: isFor('endure') },
  { name: 'death', fits: isFor('death') },
  { name: 'rest', fits: isFor('recover') },
];

/** `roll against the Crawler` is taken as a slip for `attack` or `defend`. */
const mistakenFoe = wordAsLabel('foe', (scope) => foes.of(scope).filter((foe) => !isHidden(foe)), {
  leadIns: ['attack', 'defend', 'vs', 'against', 'the'],
  unlisted: true,
});

export const roll = rollCommand({
  name: 'roll',
  about:
    'An action against a Rating. Without vs, it answers your next prompt or, with none or rolled freely, shows the highest Rating that it meets.',
  parts: { vs, ...ROLL_PARTS, freely: flag(), answers: wordAsLabel('prompt', PROMPT_KINDS), foe: mistakenFoe },
  run(turn, args) {
    const { answers, foe } = args;
    if (args.vs === undefined && !args.freely) {
      if (answers) return mustAnswer(turn, { ...args, label: '' }, answers.fits, answers.name);
      if (answer(turn, args)) return;
    }
    if (args.vs === undefined && foe && !foe.defeated)
      notUnderstood(
        'foe-as-label',
        `To roll against ${foe.name}, write: attack ${foe.name}, or defend ${foe.name}. For a label, put it in quotes.`,
      );
    const character = unpromptedActor(turn);
    takeTurn(turn, character);
    rollAction(turn, character, { kind: 'action', vs: args.vs ?? null }, approachOf(args), args.call);
  },
});

/** Twitch drops a repeated line, so each prompt also answers to a word of its own. */
const promptCommand = (name: string, kind: Task['kind'], what: string): Command<State, HouseRules> =>
  rollCommand({
    name,
    about: `Answer the prompt for a ${what}.`,
    parts: ROLL_PARTS,
    run: (turn, args) => mustAnswer(turn, args, isFor(kind), what),
  });

/** The character who calls or accepts. A stale button must not call upon the house for some other roll. */
function temptedActor(turn: HouseTurn): Character {
  const prompt = turn.state.prompts.find(({ id }) => id === turn.promptId);
  if (prompt && prompt.kind !== 'temptation' && prompt.kind !== 'deal') refusePrompt(turn);
  return turn.actor();
}

const temptationFor = (turn: HouseTurn, character: Character): Temptation | undefined =>
  openTo(turn, character).find((prompt) => prompt.kind === 'temptation');

/** Whether their next prompt is for a task that only a call before the roll can win. */
function facesOutOfReach(table: HouseTable, character: Character): boolean {
  const [next] = promptsOf(table.state, character);
  return next?.kind === 'task' && isOutOfReach(actionFor(table, character, next.task, next.approach));
}

const call = command({
  name: 'call',
  about: 'Call upon the house: add the House Die to your latest roll. You gain a Doom, and the house acts.',
  who: 'anyone',
  bareInChat: true,
  parts: { label: label() },
  run(turn) {
    const character = temptedActor(turn);
    if (turn.promptId) return callUponHouse(turn, character, temptationFor(turn, character));
    if (facesOutOfReach(turn, character)) return turn.perform(move(roll, { call: true }));
    // A roll that was made after a temptation is the one that is meant, if the House Die can change it.
    const { latest } = character;
    const meansLatest = latest && (!latest.against.length || houseWouldHelp(latest, turn.rules));
    callUponHouse(turn, character, meansLatest ? undefined : temptationFor(turn, character));
  },
});

export const accept = command({
  name: 'accept',
  about: 'Refuse the house, and let the failure stand.',
  who: 'anyone',
  bareInChat: true,
  parts: { label: label() },
  run(turn) {
    const character = temptedActor(turn);
    const temptation = temptationFor(turn, character);
    if (!temptation) notNow('nothing-open', `The house is offering ${character.name} nothing.`);
    acceptFailure(turn, character, temptation);
  },
});

export const ACTION_COMMANDS = [
  roll,
  call,
  accept,
  promptCommand('attempt', 'action', 'task'),
  promptCommand('endure', 'endure', 'consciousness check'),
  promptCommand('cling', 'death', 'death check'),
  promptCommand('recover', 'recover', 'rest check'),
];

export const actionOffer = (character: Character): Offer =>
  offer(roll, {
    label: 'Action',
    ...ROLL_BUTTON,
    args: { freely: true },
    fields: [
      specialtyField(character, `Rating ${character.rating}`),
      { part: 'vs', label: 'Task Rating', min: 1, max: 20 },
      'boon',
      'bane',
      { part: 'label', placeholder: 'Force the cellar door' },
      'call',
      'secret',
    ],
  });

export const callOffer = (note: string): Offer =>
  offer(call, { label: 'Call upon the house (+1 Doom)', tone: 'doom', note });

/** A roll with no task Rating never tempts, so the call is offered among the character's actions. */
export function lateCallOffer(character: Character, table: HouseTable): Offer | undefined {
  const { latest } = character;
  if (!latest || latest.against.length || !mayCallAfter(latest, table.rules) || facesOutOfReach(table, character))
    return undefined;
  const note = `Add the black ${houseFace(latest)} to your last roll${latest.houseActed ? '' : ', and the house acts'}`;
  return { ...callOffer(note), confirm: `${note}? You gain a Doom.` };
}
