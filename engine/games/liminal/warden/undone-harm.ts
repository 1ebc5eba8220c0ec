import { isFoe, lapse } from '../../../play/index.ts';
import { isGone, isSaveFor } from '../common/status.ts';
import { bandOf, LONE_MORALE } from '../foes/bands.ts';
import { type Fighter, type Prompt, SCORES, type Score, type State } from '../state.ts';

/** The score whose loss led to a prompt. */
function lossBehind(prompt: Prompt): Score | undefined {
  if (prompt.kind === 'fallout') return prompt.from;
  if (prompt.kind !== 'save') return undefined;
  const { cause, ability, label } = prompt.save;
  if (cause === 'morale') return label === LONE_MORALE ? 'hp' : undefined;
  return cause === 'critical-damage' || cause === 'critical-stress' ? ability : undefined;
}

/** HP matter only at 0. An ability must get back all that the latest blow took. */
function isUndone(before: Fighter, who: Fighter, score: Score): boolean {
  const regained = who[score] - before[score];
  const latest = isFoe(before) ? undefined : before.harms.filter(({ part }) => part === score).at(-1);
  return regained > 0 && (score === 'hp' || who[score] >= who.max[score] || regained >= (latest?.amount ?? Infinity));
}

/** Drops the prompts that came of harm which a correction has taken back. */
export function lapseUndone(state: State, before: Fighter, who: Fighter): void {
  const undone = SCORES.filter((score) => isUndone(before, who, score));
  lapse(state, (prompt) => prompt.subject === who.id && undone.some((score) => score === lossBehind(prompt)));
  // The round's next blow is then the first that counts.
  if (undone.includes('str')) delete who.highest.damage;
  if (undone.includes('ctrl')) delete who.highest.stress;
  const band = isFoe(who) && isGone(before) ? bandOf(state, who) : [];
  if (band.some(isGone)) return;
  lapse(state, (prompt) => isSaveFor(prompt, 'morale') && band.some(({ id }) => id === prompt.subject));
}
