import { follow } from '../../../play/prompts.ts';
import type { Character, Fallout } from '../state.ts';
import { FALLOUT, type Growth, growthOf } from '../tables.ts';
import type { LiminalTurn } from '../types.ts';
import { falloutOf, isDeprived, isLaden, upper } from './body.ts';
import { rollDice, showRoll } from './showing.ts';

/** Prompts the roll that a fallout calls for. It comes once. */
export function callForGrowth(turn: LiminalTurn, character: Character, fallout: Fallout): void {
  const { number, title, pending } = fallout;
  const growth = growthOf(number);
  for (const each of character.fallouts) if (each.number === number) each.pending = false;
  if (!growth || !pending) return;
  const subject = character.id;
  if (growth.how !== 'added') follow(turn, { kind: 'growth', subject, fallout: number });
  else
    follow(turn, { kind: 'save', subject, save: { ability: 'ctrl', cause: 'growth', label: title, fallout: number } });
}

export function stirFallouts(turn: LiminalTurn, character: Character, when: Growth['when']): void {
  for (const fallout of character.fallouts) {
    if (fallout.pending && growthOf(fallout.number)?.when === when) callForGrowth(turn, character, fallout);
  }
}

export function growthDice(character: Character, number: number, { dice }: Growth): string {
  const dooms = character.fallouts.filter((fallout) => fallout.number === FALLOUT.doomed).length;
  return number === FALLOUT.doomed ? `${dice}+${dooms}` : dice;
}

export function rollGrowth(turn: LiminalTurn, character: Character, number: number): void {
  const growth = growthOf(number);
  if (!growth) return;
  const { score, how } = growth;
  const roll = rollDice(turn, growthDice(character, number, growth), 'growth');
  const [now, max] = [character[score], character.max[score]];
  const next = how === 'added' ? max + roll.total : how === 'replaced' ? roll.total : Math.max(max, roll.total);
  character.max[score] = next;
  // What the maximum gains is there at once, unless HP cannot be regained.
  const held = score === 'hp' && (isDeprived(character) || isLaden(character));
  if (how === 'above-current') character[score] = Math.max(now, roll.total);
  else if (next < max) character[score] = Math.min(now, next);
  else if (!held) character[score] += next - max;

  const changed = next !== max || character[score] !== now;
  const result = how === 'above-current' ? `${upper(score)} ${character[score]}` : `Max ${upper(score)} ${next}`;
  showRoll(turn, character, roll, {
    label: falloutOf(character, number)?.title ?? 'fallout',
    needs: how.startsWith('above') ? `to beat ${how === 'above-max' ? max : now}` : '',
    verdict: changed ? result : 'No change',
    tone: next < max ? 'bad' : changed ? 'good' : 'muted',
  });
}
