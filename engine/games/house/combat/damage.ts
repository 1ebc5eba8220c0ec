import { leaningChance } from '../../../dice/odds.ts';
import { die, drop, keptTotal } from '../../../dice/throw.ts';
import { rollBeat } from '../../../kit/index.ts';
import type { Die, RollBeat } from '../../../screen/index.ts';
import { dotted, namesOf } from '../../../text.ts';
import { announceDefeats, foeBoons, woundFoe } from '../foes/foe.ts';
import { ratingGivenOnce } from '../rolls/beat.ts';
import { boonOrBane } from '../rolls/boons.ts';
import type { Character, Opponent, Prompt } from '../state.ts';
import type { HouseTurn } from '../types.ts';
import { woundCharacter } from '../wounds/wounds.ts';

/** The character's side of a damage roll. */
interface Blow {
  /** The Rating that strikes, or that resists. */
  rating: number;
  /** The Rating was given for this roll, and is not the sheet's. */
  once: boolean;
  boons: number;
}

/** Damage has no House Die. With a `lean` above 0 the higher of two dice is kept, and below 0 the lower. */
function rollDamage(
  turn: HouseTurn,
  character: Character,
  lean: number,
  margin: number,
  label: string,
): [Die[], number] {
  turn.odds(() => ({ odds: [{ id: 'wound', label, chance: leaningChance(6, lean, (face) => face + margin > 0) }] }));
  character.latest = null;
  const roles = lean ? ['damage', 'boon'] : ['damage'];
  const dice = roles.map((role) => die(6, turn.roll(6, role)));
  if (lean) drop(dice, lean > 0 ? 'low' : 'high');
  return [dice, keptTotal(dice)];
}

function damageBeat(character: Character, blow: Blow, dice: Die[], total: number): RollBeat {
  const about = blow.once ? ` (${ratingGivenOnce(blow.rating)})` : '';
  const text = `${character.name} rolls ${keptTotal(dice)} for damage${about}${total > 0 ? '' : ': only a scratch'}.`;
  const verdict = total > 0 ? `A Rating ${total} wound` : 'Only a scratch';
  return rollBeat(character, { dice, total, text, label: '', verdict });
}

/** One damage die, held against each target. Armour is no help against a mental blow. */
export function dealDamage(
  turn: HouseTurn,
  character: Character,
  targets: Opponent[],
  blow: Blow & { mental: boolean },
): void {
  const { rating } = blow;
  const boons = blow.boons + (character.edges.damage ?? 0);
  const resists = (target: Pick<Opponent, 'rating' | 'armor'>): number =>
    target.rating + (blow.mental ? 0 : (target.armor ?? 0));
  const resistances = targets.map(resists);
  const weakest = Math.min(...resistances);
  const [dice, face] = rollDamage(turn, character, boons, rating - weakest, 'to wound');
  const total = face + rating - weakest;
  const beat = damageBeat(character, blow, dice, total);
  const dealt = resistances.some((each) => each > weakest) ? `wounds of up to ${total}` : `a Rating ${total} wound`;
  turn.show({
    ...beat,
    label: dotted(
      targets.length > 3 ? `strikes ${targets.length} foes` : `strikes ${namesOf(targets)}`.trim(),
      boonOrBane(boons),
    ),
    sum: `${face} + Rating ${rating} − ${weakest}`,
    verdict: total > 0 ? `Deals ${dealt}` : beat.verdict,
    tone: total > 0 ? 'good' : 'muted',
  });
  const struck = turn.state.foes.filter((foe) => !foe.defeated && targets.some((target) => target.foe === foe.id));
  for (const foe of struck) {
    const wound = face + rating - resists(foe);
    if (wound > 0) woundFoe(turn, foe, wound);
  }
  announceDefeats(turn, struck);
}

/** The Boons that a character brings to the damage that they suffer, before they add any. */
export const boonsAgainst = ({ approach, attacker }: Prompt & { kind: 'suffer' }): number =>
  approach.boons - foeBoons(attacker, 'damage');

/** A Boon helps its owner, so here it keeps the lower die. */
export function sufferDamage(
  turn: HouseTurn,
  character: Character,
  prompt: Prompt & { kind: 'suffer' },
  blow: Blow,
): void {
  const { attacker, track, approach } = prompt;
  const resist = blow.rating;
  const boons = blow.boons + boonsAgainst(prompt);
  const [dice, face] = rollDamage(turn, character, -boons, attacker.rating - resist, 'to be wounded');
  const total = face + attacker.rating - resist;
  turn.show({
    ...damageBeat(character, blow, dice, total),
    label: dotted(attacker.foe ? `is struck by ${attacker.name}` : 'takes damage', approach.label, boonOrBane(boons)),
    sum: `${face} + Rating ${attacker.rating} − ${resist} resisted`,
    tone: total <= 0 ? 'good' : track === 'mental' ? 'mind' : 'bad',
    group: approach.group,
    wants: 'low',
  });
  if (total > 0) woundCharacter(turn, character, track, total);
}
