import type { Args } from '../../../parts/index.ts';
import { isAsked, notNow, notUnderstood, openTo, refusePrompt, settle } from '../../../play/index.ts';
import { mustBeAwake, resistance, specialtyRating } from '../characters/character.ts';
import { dealDamage, sufferDamage } from '../combat/damage.ts';
import { takeTurn } from '../combat/rounds.ts';
import { mustHaveEndured, refuseWhileTempted, takesAction } from '../prompts/waiting.ts';
import type { Character, DamagePrompt, Prompt } from '../state.ts';
import type { HouseTurn } from '../types.ts';
import { netBoons } from './boons.ts';
import { isNpcRoll } from './dice.ts';
import type { ROLL_PARTS } from './parts.ts';
import { rollAction } from './roll.ts';

type RollArgs = Args<typeof ROLL_PARTS> & { mental?: boolean };

/** The acting character, who is about to do something of their own accord, or a refusal if they cannot. */
export function unpromptedActor(turn: HouseTurn): Character {
  refusePrompt(turn);
  const character = mustBeAwake(turn.actor());
  mustHaveEndured(turn.state, character);
  return character;
}

/** What the player adds counts on top of what the GM asked for. */
function answerTask(turn: HouseTurn, character: Character, prompt: Prompt & { kind: 'task' }, args: RollArgs): void {
  const { task, approach: asked } = prompt;
  if (args.specialty && isNpcRoll(task))
    notUnderstood('not-own-roll', `This is the medic's roll, so it takes no specialty of ${character.name}'s.`);
  const approach = {
    ...asked,
    label: asked.label || args.label,
    boons: asked.boons + netBoons(args),
    specialty: args.specialty ?? asked.specialty,
    rating: args.rating ?? (args.specialty ? undefined : asked.rating),
  };
  if (task.kind === 'action' || task.kind === 'attack') takeTurn(turn, character);
  rollAction(turn, character, task, approach, args.call);
}

export function refuseCallOnDamage({ call }: RollArgs): void {
  if (call) notUnderstood('no-house-die', 'Damage has no House Die, so the house cannot be called upon.');
}

function answerDamage(turn: HouseTurn, character: Character, prompt: DamagePrompt, args: RollArgs): void {
  refuseCallOnDamage(args);
  const specialty = specialtyRating(character, args.specialty);
  const isGiven = args.rating !== undefined;
  const boons = netBoons(args);
  if (prompt.kind === 'deal') {
    const rating = args.rating ?? specialty ?? prompt.rating;
    const once = isGiven || (specialty === undefined && prompt.once === true);
    dealDamage(turn, character, prompt.targets, { rating, once, boons, mental: args.mental === true });
  } else {
    const rating = args.rating ?? resistance(character, prompt.track, specialty);
    sufferDamage(turn, character, prompt, { rating, once: isGiven, boons });
  }
}

/** Answers the first prompt that fits, and says whether there was one. */
export function answer(turn: HouseTurn, args: RollArgs, fits: (prompt: Prompt) => boolean = () => true): boolean {
  const character = turn.actor();
  const prompt = openTo(turn, character).find(fits);
  if (isAsked(turn.state, character, 'temptation')) refuseWhileTempted(character);
  if (!prompt || prompt.kind === 'temptation') return false;
  if (takesAction(prompt)) mustHaveEndured(turn.state, character);
  settle(turn, prompt);
  if (prompt.kind === 'task') answerTask(turn, character, prompt, args);
  else answerDamage(turn, character, prompt, args);
  return true;
}

export function mustAnswer(turn: HouseTurn, args: RollArgs, fits: (prompt: Prompt) => boolean, what: string): void {
  if (!answer(turn, args, fits)) notNow('no-prompt', `${turn.actor().name} has no ${what} to roll.`);
}
