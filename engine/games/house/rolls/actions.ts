import { flag, label, move, offer, wordAsLabel } from '../../../parts/index.ts';
import { type Command, isHidden, notUnderstood, promptsOf, refusePrompt } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { takeTurn } from '../combat/rounds.ts';
import { isDamage, isFor, temptationOf } from '../prompts/waiting.ts';
import type { HouseRules } from '../settings.ts';
import type { Character, State, Task } from '../state.ts';
import { command, foes, type HouseContext, type HouseTurn } from '../types.ts';
import { answer, mustAnswer, unpromptedActor } from './answer.ts';
import { failed, houseFace, isAutomatic } from './dice.ts';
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
      notUnderstood('foe-as-label', `To roll against ${foe.name}, write: attack ${foe.name}, or defend ${foe.name}`);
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

const call = command({
  name: 'call',
  about: 'Call upon the house: add the House Die to your latest roll. You gain a Doom, and the house acts.',
  who: 'anyone',
  bareInChat: true,
  parts: { label: label() },
  run(turn) {
    const character = temptedActor(turn);
    const [next] = promptsOf(turn.state, character);
    const action = next?.kind === 'task' && actionFor(turn, character, next.task, next.approach);
    // A task out of reach can only be called upon first.
    if (action && isAutomatic(action) && failed(action)) turn.perform(move(roll, { call: true }));
    else callUponHouse(turn, character);
  },
});

export const accept = command({
  name: 'accept',
  about: 'Refuse the house, and let the failure stand.',
  who: 'anyone',
  bareInChat: true,
  parts: { label: label() },
  run: (turn) => acceptFailure(turn, temptedActor(turn)),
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

export const callOffer = (note: string): Offer => offer(call, { label: 'Call upon the house', tone: 'doom', note });

/** A roll with no task Rating never tempts, so the call is offered among the character's actions. */
export function lateCallOffer(character: Character, { state }: HouseContext): Offer | undefined {
  const { latest } = character;
  if (latest?.task.kind !== 'action' || latest.against.length || temptationOf(state, character)) return undefined;
  const note = `Add the black ${houseFace(latest)} to your last roll, gain a Doom, and it acts`;
  return { ...callOffer(note), confirm: `${note}?` };
}
