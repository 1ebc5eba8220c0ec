import { flag } from '../../../parts/flags.ts';
import { amount } from '../../../parts/numbers.ts';
import { offer } from '../../../parts/offer.ts';
import type { Offer } from '../../../screen/offers.ts';
import { namesOf } from '../../../text.ts';
import { inPlay, patients } from '../common/parts.ts';
import { CRAVING_HOURS, isCraving, isDeprived, isStarved } from '../common/status.ts';
import { addFatigue } from '../gear/inventory.ts';
import { type Character, HOURS_A_DAY } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';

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

export const deprive = command({
  name: 'deprive',
  about: 'Someone lacks food, sleep or the like: they regain nothing, and gain fatigue each day. "end" lifts it.',
  who: 'gm',
  parts: { who: patients, end: flag() },
  run(turn, { who, end }) {
    for (const character of inPlay(who)) {
      if (end) endDeprivation(character);
      else character.deprived = true;
    }
    turn.note(`${namesOf(who)} ${who.length > 1 ? 'are' : 'is'} ${end ? 'no longer ' : ''}deprived.`);
  },
});

export const fatigue = command({
  name: 'fatigue',
  about: "Fatigue, which fills a slot until a safe night's rest.",
  who: 'gm',
  parts: { who: patients, amount: amount({ min: 1, max: 10 }) },
  run(turn, { who, amount }) {
    for (const character of inPlay(who)) addFatigue(turn, character, amount);
  },
});

export const DEPRIVATION_COMMANDS = [deprive, fatigue];

export function depriveOffer(character: Character): Offer {
  const end = isDeprived(character);
  return offer(deprive, { label: end ? 'No longer deprived' : 'Deprive', args: { who: [character.id], end } });
}
