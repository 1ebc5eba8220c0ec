import type { Args } from '../../../commands/params/param.ts';
import { isAsked, openTo, refusePrompt, settle } from '../../../prompts.ts';
import { notNow, notUnderstood } from '../../../refusal.ts';
import type { HouseTurn } from '../kit.ts';
import { mustBeAwake, resistance } from '../rules/character.ts';
import { dealDamage, sufferDamage } from '../rules/damage.ts';
import { specialtiesOf } from '../rules/reckon.ts';
import { moveOn, rollAction } from '../rules/roll.ts';
import type { Character, Prompt, Task } from '../state.ts';
import { approachOf, netBoons, type ROLLING } from './parts.ts';

type Rolling = Args<typeof ROLLING>;

export const isFor =
  (kind: Task['kind']) =>
  (prompt: Prompt): boolean =>
    prompt.kind === 'task' && prompt.task.kind === kind;

export const isDamage = ({ kind }: Prompt): boolean => kind === 'deal' || kind === 'suffer';

export function takeTurn({ state }: HouseTurn, character: Character): void {
  character.acted = state.round > 0;
}

/** A character about to do something of their own accord. */
export function freeAgent(turn: HouseTurn): Character {
  refusePrompt(turn);
  const character = mustBeAwake(turn.actor());
  moveOn(turn, character);
  if (character.status !== 'ok') notNow('tempted', `${character.name} must first call or accept.`);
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
  settle(turn, prompt);

  if (prompt.kind === 'task') {
    const own = approachOf(args);
    const asked = prompt.approach;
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
  const specialty = specialtiesOf(character).find(({ name }) => name === args.specialty)?.rating;
  if (prompt.kind === 'deal')
    dealDamage(turn, character, prompt.targets, args.rating ?? specialty ?? prompt.rating, netBoons(args));
  else
    sufferDamage(
      turn,
      character,
      prompt,
      netBoons(args),
      args.rating ?? resistance(character, prompt.track, specialty),
    );
  return true;
}

export function mustAnswer(turn: HouseTurn, args: Rolling, fits: (prompt: Prompt) => boolean, what: string): void {
  if (!answer(turn, args, fits)) notNow('no-prompt', `${turn.actor().name} has no ${what} to roll.`);
}
