import { sumOf } from '../../../dice/throw.ts';
import { banner, record } from '../../../kit/showing.ts';
import { plural } from '../../../text.ts';
import type { HouseTurn } from '../kit.ts';
import type { Edge, Foe, Opponent, State } from '../state.ts';
import { HOURS_IN_A_DAY } from './character.ts';

/** One wound this far above a foe's Rating kills it outright. */
const KILLING_BLOW = 3;

export const foeOf = (state: State, { foe }: Opponent): Foe | undefined =>
  foe ? state.foes.find(({ id }) => id === foe) : undefined;

export const asOpponent = ({ id, name, rating, armor, edges }: Foe): Opponent => ({
  foe: id,
  name,
  rating,
  armor,
  edges,
});

/** As with a character, a Boon on every roll is none on damage. */
export const foeBoons = ({ edges }: Opponent, edge: Exclude<Edge, 'action'>): number =>
  (edges?.[edge] ?? 0) + (edge === 'damage' ? 0 : (edges?.action ?? 0));

export const breakingPoint = ({ rating, toughness }: Foe): number => rating * toughness;

export const isBroken = (foe: Foe): boolean =>
  sumOf(foe.wounds) >= breakingPoint(foe) || foe.wounds.some((wound) => wound >= foe.rating + KILLING_BLOW);

export function woundFoe(turn: HouseTurn, foe: Foe, rating: number): void {
  if (!foe.wounds.length) foe.mending = 0;
  foe.wounds.push(rating);
  turn.note(`${foe.name} takes a Rating ${rating} wound.`, { subject: foe.id, moment: 'foe-wounded' });
  foe.defeated = isBroken(foe);
}

/** One banner, however many fell to the blow. */
export function announceDefeats(turn: HouseTurn, struck: readonly Foe[]): void {
  const fallen = struck.filter(({ defeated, seen }) => defeated && seen !== 'hidden');
  const [first] = fallen;
  if (!first) return;
  const title = fallen.length > 1 ? `${fallen.length} foes are defeated` : `${first.name} is defeated`;
  banner(turn, title, { subject: first.id, tone: 'good', moment: 'foe-defeated' });
}

/** Each whole day heals a standing foe's worst wound. */
export function mendFoe(turn: HouseTurn, foe: Foe, hours: number): void {
  if (foe.defeated || !foe.wounds.length) return;
  const mending = foe.mending + hours;
  const healed = [...foe.wounds].sort((a, b) => b - a).slice(0, Math.floor(mending / HOURS_IN_A_DAY));
  for (const wound of healed) foe.wounds.splice(foe.wounds.indexOf(wound), 1);
  foe.mending = foe.wounds.length ? mending % HOURS_IN_A_DAY : 0;
  if (healed.length) record(turn, foe, `Time heals ${plural(healed.length, 'wound')} of ${foe.name}.`);
}
