import { flag } from '../../../parts/flags.ts';
import { label } from '../../../parts/texts.ts';
import type { Command } from '../../../play/game.ts';
import { promptsOf, refusePrompt } from '../../../play/prompts.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { calledSo, fold } from '../../../text.ts';
import { command, type HouseTurn } from '../kit.ts';
import { failed, isAutomatic } from '../rules/action.ts';
import { reckon } from '../rules/reckon.ts';
import { acceptFailure, callUponHouse, rollAction } from '../rules/roll.ts';
import { isDamage, isFor } from '../rules/waiting.ts';
import type { HouseRules } from '../settings.ts';
import type { Character, State, Task } from '../state.ts';
import { answer, freeAgent, mustAnswer, takeTurn } from './answer.ts';
import { approachOf, isStanding, ROLLING, rollCommand, vs } from './parts.ts';

/** `roll damage` is that prompt, and not an action with a label. */
const PROMPT_WORDS = new Map([
  ['damage', isDamage],
  ['defend', isFor('defence')],
  ['endure', isFor('endure')],
  ['death', isFor('death')],
  ['rest', isFor('recover')],
]);

const LEAD_IN = /^(?:attack|defend)? ?(?:vs |against )?(?:the )?/i;

const roll = rollCommand({
  name: 'roll',
  about:
    'An action against a Rating. Without vs, it answers your next prompt or, with none or rolled freely, shows the highest Rating that it meets.',
  parts: { vs, ...ROLLING, freely: flag() },
  run(turn, args) {
    const meant = args.vs === undefined && !args.freely ? PROMPT_WORDS.get(fold(args.label)) : undefined;
    if (meant) return mustAnswer(turn, { ...args, label: '' }, meant, args.label);
    if (args.vs === undefined && !args.freely && answer(turn, args)) return;
    const foe = args.vs === undefined && calledSo(turn.state.foes.filter(isStanding), args.label.replace(LEAD_IN, ''));
    if (foe)
      notUnderstood('foe-as-label', `To roll against ${foe.name}, write: attack ${foe.name}, or defend ${foe.name}`);
    const character = freeAgent(turn);
    takeTurn(turn, character);
    rollAction(turn, character, { kind: 'action', vs: args.vs ?? null }, approachOf(args), args.call);
  },
});

/** Twitch drops a repeated line, so each prompt also answers to a word of its own. */
const promptWord = (name: string, kind: Task['kind'], what: string): Command<State, HouseRules> =>
  rollCommand({
    name,
    about: `Answer the prompt for a ${what}.`,
    parts: ROLLING,
    run: (turn, args) => mustAnswer(turn, args, isFor(kind), what),
  });

/** A stale button must not call upon the house for some other roll. */
function deciding(turn: HouseTurn): Character {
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
    const character = deciding(turn);
    const [next] = promptsOf(turn.state, character);
    const action = next?.kind === 'task' && reckon(turn, character, next.task, next.approach);
    // A task out of reach can only be called upon first.
    if (action && isAutomatic(action) && failed(action)) turn.perform('roll call');
    else callUponHouse(turn, character);
  },
});

const accept = command({
  name: 'accept',
  about: 'Refuse the house, and let the failure stand.',
  who: 'anyone',
  bareInChat: true,
  parts: { label: label() },
  run: (turn) => acceptFailure(turn, deciding(turn)),
});

export const ACTION_COMMANDS = [
  roll,
  call,
  accept,
  promptWord('attempt', 'action', 'task'),
  promptWord('endure', 'endure', 'consciousness check'),
  promptWord('cling', 'death', 'death check'),
  promptWord('recover', 'recover', 'rest check'),
];
