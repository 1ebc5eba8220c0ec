import type { Character } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { isDeprived, isLaden } from './body.ts';
import { endRounds, endStims } from './conditions.ts';
import { stirFallouts } from './growth.ts';

/** Why a rest would bring back no HP. */
export function restBar(character: Character): string | undefined {
  if (character.critical === 'dying') return 'is dying, and needs aid first';
  if (isDeprived(character)) return 'is deprived, and regains nothing';
  return isLaden(character) ? 'has all ten slots full, and stays at 0 HP' : undefined;
}

/** A few quiet moments: HP comes back, and whoever was given aid gets up. */
export function takeRest(turn: LiminalTurn, character: Character): void {
  const { name, id: subject } = character;
  const bar = restBar(character);
  if (!bar) character.hp = character.max.hp;
  turn.note(bar ? `${name} ${bar}.` : `${name} rests, and has ${character.hp} HP.`, {
    subject,
    moment: bar ? undefined : 'healing',
  });
  if (character.critical === 'dying') return;
  if (character.critical === 'stable') turn.note(`${name} can stand again.`, { subject });
  character.critical = 'no';
  endRounds(turn, character);
  endStims(turn, character);
  stirFallouts(turn, character, 'rest');
}
