import { rollOffer, some } from '../../../kit/index.ts';
import { answering, follow, type PromptContent } from '../../../play/index.ts';
import { setMax } from '../common/numbers.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { falloutOf, isDeprived, isLaden, upper } from '../common/status.ts';
import { FALLOUT, type Growth, growthOf } from '../common/tables.ts';
import type { Character, Fallout } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';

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

export function triggerFallouts(turn: LiminalTurn, character: Character, when: Growth['when']): void {
  for (const fallout of character.fallouts) {
    if (fallout.pending && growthOf(fallout.number)?.when === when) callForGrowth(turn, character, fallout);
  }
}

function growthDice(character: Character, number: number, { dice }: Growth): string {
  const dooms = character.fallouts.filter((fallout) => fallout.number === FALLOUT.doomed).length;
  return number === FALLOUT.doomed ? `${dice}+${dooms}` : dice;
}

function rollGrowth(turn: LiminalTurn, character: Character, number: number): void {
  const growth = growthOf(number);
  if (!growth) return;
  const { score, how } = growth;
  const roll = rollDice(turn, growthDice(character, number, growth), 'growth');
  const [now, max] = [character[score], character.max[score]];
  const next = how === 'added' ? max + roll.total : how === 'replaced' ? roll.total : Math.max(max, roll.total);
  setMax(character, score, next);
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

export const grow = command({
  name: 'grow',
  about: 'Answer the prompt for the roll that a fallout calls for.',
  who: 'anyone',
  bareInChat: true,
  run: (turn) => rollGrowth(turn, turn.actor(), answering(turn, 'growth', 'fallout roll').fallout),
});

export function growthPrompt(character: Character, number: number): PromptContent {
  const rule = growthOf(number);
  const [score, now, max] = rule ? [upper(rule.score), character[rule.score], character.max[rule.score]] : [];
  const lines = {
    'above-max': `Above ${max}, it is your new max ${score}`,
    'above-current': `Above ${now}, it is your new ${score}`,
    added: `It is added to your max ${score}`,
    replaced: `It is your new max ${score}, for better or worse`,
  };
  return {
    kicker: falloutOf(character, number)?.title ?? 'Fallout',
    title: `Roll ${rule && growthDice(character, number, rule)}`,
    lines: some(rule && lines[rule.how]),
    waiting: 'a fallout roll',
    tone: 'doom',
    offers: [rollOffer(grow, { label: 'Roll' })],
  };
}
