import type { Args } from '../../../parts/part.ts';
import { isAsked, openTo, refusePrompt, settle } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import type { HouseTurn } from '../kit.ts';
import { isNpcRoll } from '../rules/action.ts';
import { mustBeAwake, resistance } from '../rules/character.ts';
import { dealDamage, sufferDamage } from '../rules/damage.ts';
import { specialtyRating } from '../rules/reckon.ts';
import { moveOn, rollAction } from '../rules/roll.ts';
import { mustHaveEndured, takesAction } from '../rules/waiting.ts';
import type { Character, Prompt } from '../state.ts';
import { approachOf, netBoons, type ROLLING } from './parts.ts';

type Rolling = Args<typeof ROLLING> & { mental?: boolean };

export function takeTurn({ state }: HouseTurn, character: Character): void {
  character.acted = state.round > 0;
}

/** A character about to do something of their own accord. */
export function freeAgent(turn: HouseTurn): Character {
  refusePrompt(turn);
  const character = mustBeAwake(turn.actor());
  mustHaveEndured(turn.state, character);
  moveOn(turn, character);
  return character;
}

/** Answers the first prompt that fits, and says whether there was one. */
export function answer(turn: HouseTurn, args: Rolling, fits: (prompt: Prompt) => boolean = () => true): boolean {
  const character = turn.actor();
  const prompt = openTo(turn, character).find(fits);
  if (isAsked(turn.state, character, 'temptation')) {
    notNow('tempted', `The house is offering ${character.name} its help. First answer it: call, or accept.`);
  }
  if (!prompt || prompt.kind === 'temptation') return false;
  if (takesAction(prompt)) mustHaveEndured(turn.state, character);
  settle(turn, prompt);

  if (prompt.kind === 'task') {
    const own = approachOf(args);
    const asked = prompt.approach;
    if (own.specialty && isNpcRoll(prompt.task))
      notUnderstood('not-own-roll', `This is the medic's roll, so it takes no specialty of ${character.name}'s.`);
    const rating = own.rating ?? (own.specialty ? undefined : asked.rating);
    const approach = {
      ...asked,
      label: asked.label || own.label,
      boons: asked.boons + own.boons,
      specialty: own.specialty ?? asked.specialty,
      rating,
    };
    if (prompt.task.kind === 'action' || prompt.task.kind === 'attack') takeTurn(turn, character);
    rollAction(turn, character, prompt.task, approach, args.call);
    return true;
  }
  if (args.call) notUnderstood('no-house-die', 'Damage has no House Die, so the house cannot be called upon.');
  const specialty = specialtyRating(character, args.specialty);
  const [given, boons] = [args.rating !== undefined, netBoons(args)];
  if (prompt.kind === 'deal') {
    const rating = args.rating ?? specialty ?? prompt.rating;
    const once = given || (specialty === undefined && prompt.once === true);
    dealDamage(turn, character, prompt.targets, { rating, once, boons, mental: args.mental === true });
  } else {
    const rating = args.rating ?? resistance(character, prompt.track, specialty);
    sufferDamage(turn, character, prompt, { rating, once: given, boons });
  }
  return true;
}

export function mustAnswer(turn: HouseTurn, args: Rolling, fits: (prompt: Prompt) => boolean, what: string): void {
  if (!answer(turn, args, fits)) notNow('no-prompt', `${turn.actor().name} has no ${what} to roll.`);
}
