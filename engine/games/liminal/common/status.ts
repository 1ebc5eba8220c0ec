import { sumOf } from '../../../dice/throw.ts';
import { everyone, isFoe, isHere, isHidden, notNow } from '../../../play/index.ts';
import type { Character, Fallout, Fighter, Foe, Prompt, Save, Score, State } from '../state.ts';
import { SLOTS } from '../stats.ts';
import { growthOf } from './tables.ts';

export const CRAVING_HOURS = 24;

const DREAD_OF_A_FALLOUT = 3;

export type Status =
  'ok' | 'dying' | 'stable' | 'unconscious' | 'stunned' | 'paralysed' | 'lost' | 'dead' | NonNullable<Foe['rout']>;

export const upper = (score: Score): string => score.toUpperCase();

export function statusOf(who: Fighter): Status {
  if (!who.str) return 'dead';
  if (!who.ctrl) return 'lost';
  const fall = isFoe(who) ? who.rout : who.critical === 'no' ? null : who.critical;
  if (fall) return fall;
  if (who.unconscious) return 'unconscious';
  if (!who.dex) return 'paralysed';
  return who.stunned ? 'stunned' : 'ok';
}

/** The dead, the lost and routed foes are out of play for good. */
export const isGone = (who: Fighter): boolean => !who.str || !who.ctrl || (isFoe(who) && who.rout !== null);

export const isPresent = (who: Fighter): boolean => !isGone(who) && isHere(who);

/** The players know of everyone but a hidden foe, whose name must appear in nothing public. */
export const isKnown = (who: Fighter): boolean => !isHidden(who);

export const hasEscaped = (who: Fighter): boolean => !isFoe(who) && who.stance === 'escaped';

export const isAble = (who: Fighter): boolean => statusOf(who) === 'ok';

const STATES: Record<Status, string> = {
  ok: 'is well',
  dying: 'has taken critical damage, and can only crawl until given aid and rest',
  stable: 'has taken critical damage, and must rest first',
  unconscious: 'is out cold',
  stunned: 'is stunned until the next round',
  paralysed: 'is paralysed',
  lost: 'is lost',
  dead: 'is dead',
  down: 'is out of the fight',
  broken: 'is out of the fight',
  fled: 'has fled',
};

export function mustBeInPlay<T extends Fighter>(who: T): T {
  return isGone(who) ? notNow('out-of-play', `${who.name} ${STATES[statusOf(who)]}.`) : who;
}

export function mustBeAble<T extends Fighter>(who: T): T {
  return isAble(mustBeInPlay(who)) ? who : notNow('unable', `${who.name} ${STATES[statusOf(who)]}.`);
}

export const armorOf = (who: Fighter, kind: 'armor' | 'stressArmor'): number =>
  who[kind] + (isFoe(who) ? 0 : sumOf(who.items.map((item) => item[kind] ?? 0)));

export const slotsUsed = ({ items, fatigue, fallouts }: Character): number =>
  sumOf(items.map(({ slots }) => slots)) + fatigue + fallouts.length;

export const isLaden = (character: Character): boolean => slotsUsed(character) >= SLOTS;

export const isCraving = ({ number }: Fallout): boolean => growthOf(number)?.when === 'indulged';

export const isStarved = ({ hoursWithout }: Fallout): boolean => hoursWithout >= CRAVING_HOURS;

export const isDeprived = ({ deprived, deprivedFor, fallouts }: Character): boolean =>
  deprived || deprivedFor > 0 || fallouts.some(isStarved);

export const falloutOf = (who: Fighter, number: number): Fallout | undefined =>
  isFoe(who) ? undefined : who.fallouts.find((fallout) => fallout.number === number);

/** Finds a fallout whose one-time effect is still to come. */
export const pendingOf = (who: Fighter, number: number): Fallout | undefined =>
  isFoe(who) ? undefined : who.fallouts.find((fallout) => fallout.number === number && fallout.pending);

export const isSaveFor = (prompt: Prompt, cause: Save['cause']): boolean =>
  prompt.kind === 'save' && prompt.save.cause === cause;

export function leaveMark(who: Fighter, mark: string): void {
  if (!who.marks.includes(mark)) who.marks.push(mark);
}

export const dreadOf = ({ ctrl, max, fallouts }: Character): number =>
  Math.max(0, max.ctrl - ctrl) + fallouts.length * DREAD_OF_A_FALLOUT;

export const witnessesOf = (state: State, who: Fighter): Fighter[] =>
  everyone(state).filter((other) => other !== who && isPresent(other));

export const othersPresent = ({ characters }: State, who: Fighter): Character[] =>
  characters.filter((other) => other !== who && isPresent(other));
