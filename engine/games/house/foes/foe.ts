import { sumOf } from '../../../dice/throw.ts';
import { banner } from '../../../kit/index.ts';
import { isHidden, notNow, notUnderstood, unmask } from '../../../play/index.ts';
import type { BoonKind, Foe, Opponent, State } from '../state.ts';
import type { HouseTurn } from '../types.ts';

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

export const isStanding = (foe: Foe): boolean => !foe.defeated && !isHidden(foe);

export function mustBeUndefeated(foe: Foe): Foe {
  return foe.defeated ? notNow('defeated', `${foe.name} is already defeated.`) : foe;
}

/** The foes that were named or, with `vs`, an opponent who is not on the table. */
export function opponentsOf(turn: HouseTurn, foes: Foe[] | undefined, vs: number | undefined): Opponent[] {
  if (foes && vs !== undefined) notUnderstood('foe-and-rating', 'Name a foe or give a Rating, but not both.');
  if (!foes) return vs === undefined ? [] : [{ foe: null, name: '', rating: vs }];
  if (!foes.length) notNow('no-foes', 'No foe is standing.');
  for (const foe of foes) unmask(turn, mustBeUndefeated(foe));
  return foes.map(asOpponent);
}

/** As with a character, a Boon on every roll does not count for damage. */
export const foeBoons = ({ edges }: Opponent, kind: Exclude<BoonKind, 'action'>): number =>
  (edges?.[kind] ?? 0) + (kind === 'damage' ? 0 : (edges?.action ?? 0));

export const breakingPoint = ({ rating, toughness }: Foe): number => rating * toughness;

export const isBroken = (foe: Foe): boolean =>
  sumOf(foe.wounds) >= breakingPoint(foe) || foe.wounds.some((wound) => wound >= foe.rating + KILLING_BLOW);

export function woundFoe(turn: HouseTurn, foe: Foe, rating: number): void {
  if (!foe.wounds.length) foe.mending = 0;
  foe.wounds.push(rating);
  turn.note(`${foe.name} takes a Rating ${rating} wound.`, { subject: foe.id, moment: 'foe-wounded' });
  foe.defeated = isBroken(foe);
}

/** There is one banner, however many fell to the blow. */
export function announceDefeats(turn: HouseTurn, struck: readonly Foe[]): void {
  const fallen = struck.filter((foe) => foe.defeated && !isHidden(foe));
  const [first] = fallen;
  if (!first) return;
  const title = fallen.length > 1 ? `${fallen.length} foes are defeated` : `${first.name} is defeated`;
  banner(turn, title, { subject: first.id, tone: 'good', moment: 'foe-defeated' });
}
