import { type Character, HOURS_A_DAY } from '../state.ts';
import type { LiminalTurn } from '../types.ts';
import { CRAVING_HOURS, isCraving, isDeprived, isStarved } from './body.ts';

export function feedCravings({ fallouts }: Character): void {
  for (const fallout of fallouts) fallout.hoursWithout = 0;
}

/** The Warden's word ends a deprivation whatever its cause. */
export function endDeprivation(character: Character): void {
  character.deprived = false;
  character.deprivedFor = 0;
  for (const fallout of character.fallouts.filter(isStarved)) fallout.hoursWithout = 0;
}

/** Returns how many whole days of deprivation these hours complete. */
export function goWithout(turn: LiminalTurn, character: Character, hours: number, fed: boolean): number {
  const { name, id: subject } = character;
  let days = 0;
  for (let hour = 0; hour < hours; hour++) {
    const deprived = isDeprived(character);
    character.hoursDeprived = deprived ? (character.hoursDeprived + 1) % HOURS_A_DAY : 0;
    if (deprived && !character.hoursDeprived) days++;
    character.deprivedFor = Math.max(0, character.deprivedFor - 1);
    for (const fallout of character.fallouts) {
      if (fed || !isCraving(fallout) || isStarved(fallout) || ++fallout.hoursWithout < CRAVING_HOURS) continue;
      turn.note(`${name} has gone a day without ${fallout.title}, and is deprived.`, { subject });
    }
    if (deprived && !isDeprived(character)) turn.note(`${name} is no longer deprived.`, { subject });
  }
  return days;
}
