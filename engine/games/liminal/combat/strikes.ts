import { entersMoreThan } from '../../../dice/entered.ts';
import { shuffled } from '../../../dice/random.ts';
import { die, drop, keptTotal, sumOf, type Thrown } from '../../../dice/throw.ts';
import { drawing, maySetNumbers } from '../../../kit/index.ts';
import { isFoe, notNow, notUnderstood, notYours } from '../../../play/index.ts';
import type { Die } from '../../../screen/index.ts';
import { dotted, namesOf, plural } from '../../../text.ts';
import { unmaskAll } from '../common/acting.ts';
import { rollDice, showRoll } from '../common/showing.ts';
import { falloutOf, isAble, isKnown, mustBeInPlay } from '../common/status.ts';
import { FALLOUT, listingOf } from '../common/tables.ts';
import { triggerFallouts } from '../fallout/growth.ts';
import { embodying } from '../fallout/invoking.ts';
import { castThrough } from '../foes/powers.ts';
import { expend } from '../gear/inventory.ts';
import { startOngoing } from '../harm/conditions.ts';
import { inflict, promptHarm } from '../harm/damage.ts';
import { edgeWord, recheckSave } from '../saves/rolling.ts';
import type { Attack, Fighter, Foe, Item } from '../state.ts';
import type { LiminalTurn } from '../types.ts';

export const UNARMED: Attack = { name: 'Unarmed', sides: 4 };

/** One weapon in one attacker's hand. */
export interface Strike {
  by: Fighter;
  attack: Attack;
  item?: Item;
}

export interface Manner {
  impaired?: boolean;
  enhanced?: boolean;
  blast?: boolean;
  /** It is unclear how many the blast reaches, so a die says. */
  scatter?: boolean;
  /** It is made in the grip of Marked by Fear, and so with advantage. */
  embody?: boolean;
  /** The drone that a delegated spell destroys, if not the first. */
  through?: Foe;
}

/** The default comes first: a foe's first attack, or the best plain weapon. Relics and one-use weapons come last. */
export function strikesOf(by: Fighter): [Strike, ...Strike[]] {
  const bare = { by, attack: UNARMED };
  const armed = isFoe(by)
    ? by.attacks.map((attack) => ({ by, attack }))
    : by.items.flatMap((item) => (item.attacks ?? []).map((attack) => ({ by, attack, item })));
  const rank = ({ attack, item }: Strike): number => {
    if (!item) return attack === UNARMED ? 0 : 1;
    return item.once || item.kind === 'relic' ? -1 : attack === item.attacks?.[0] ? attack.sides : 1;
  };
  const [usual = bare, ...rest] = [...armed, bare].sort((a, b) => rank(b) - rank(a));
  return [usual, ...rest];
}

export const isDetachment = (who: Fighter): boolean => isFoe(who) && who.detachment;

const isBlast = ({ by, attack }: Strike, manner: Manner): boolean =>
  Boolean(manner.blast || attack.blast) || isDetachment(by);

/** Gives 1 for enhanced and -1 for impaired. Both at once cancel. */
function edgeOf(strike: Strike, target: Fighter, manner: Manner): number {
  const enhanced = manner.enhanced || (isDetachment(strike.by) && !isDetachment(target));
  const impaired = manner.impaired || strike.by.blinded || (isDetachment(target) && !isBlast(strike, manner));
  return Number(Boolean(enhanced)) - Number(Boolean(impaired));
}

function sidesOf(strike: Strike, target: Fighter, manner: Manner): number {
  const hunts = falloutOf(strike.by, FALLOUT.hunt);
  if (strike.attack === UNARMED && !hunts) return UNARMED.sides;
  const edge = edgeOf(strike, target, manner);
  if (edge) return edge > 0 ? 12 : 4;
  return Math.max(strike.attack.sides, hunts ? 8 : 0);
}

/** A second weapon's or an ally's dice have roles of their own, since an attack may be made without them. */
function roleOf(strike: Strike, [lead]: Strike[]): string {
  if (strike === lead) return 'damage';
  return strike.by === lead?.by ? 'second-weapon' : 'ally';
}

const advantageOn = (target: Fighter, { embody }: Manner): number =>
  Number(Boolean(embody)) - Number(isFoe(target) && Boolean(target.elusive));

/** Doomcast rolls the allies' dice, unless faces were entered for those too. */
function drawsForAllies(turn: LiminalTurn, strikes: Strike[], targets: Fighter[], manner: Manner): boolean {
  const own = sumOf(strikes.filter(({ by }) => by === strikes[0]?.by).map(({ attack }) => attack.bestOf ?? 1));
  const hands = sumOf(targets.map((target) => (advantageOn(target, manner) ? 2 : 1)));
  return !entersMoreThan(Number(Boolean(manner.scatter)) + own * hands, turn.move);
}

/** Every die is rolled, and the highest kept. With advantage or disadvantage that is done twice, for the better or the worse. */
function rollAgainst(turn: LiminalTurn, strikes: Strike[], target: Fighter, manner: Manner, drawn: boolean): Thrown {
  const rollHand = (role?: string): Die[] => {
    const hand = strikes.flatMap((strike) => {
      const sides = sidesOf(strike, target, manner);
      const roll = drawn && strike.by !== strikes[0]?.by ? turn.draw : turn.roll;
      return Array.from({ length: strike.attack.bestOf ?? 1 }, () =>
        die(sides, roll(sides, role ?? roleOf(strike, strikes))),
      );
    });
    drop(hand, 'low', hand.length - 1);
    return hand;
  };
  const edge = advantageOn(target, manner);
  const dice = edge ? [...rollHand(), ...rollHand(edgeWord(edge))] : rollHand();
  if (edge) drop(dice, edge > 0 ? 'low' : 'high');
  return { dice, total: keptTotal(dice), sum: '' };
}

function caughtInBlast(turn: LiminalTurn, { by, attack }: Strike, targets: Fighter[]): Fighter[] {
  const roll = rollDice(turn, `d${attack.area ?? attack.sides}`, 'reach');
  const caught = shuffled(targets, drawing(turn, 'caught')).slice(0, roll.total);
  const counted = isKnown(by) ? caught.filter(isKnown) : caught;
  showRoll(turn, by, roll, { label: 'the reach of the blast', verdict: plural(counted.length, 'target') });
  return targets.filter((target) => caught.includes(target));
}

/** There is no roll to hit, so the dice are the damage. The first strike is the one that the others join. */
export function strike(turn: LiminalTurn, strikes: [Strike, ...Strike[]], named: Fighter[], manner: Manner): void {
  const [lead] = strikes;
  const trusted = maySetNumbers(turn.caller, turn.rules);
  const attackers = [...new Set(strikes.map(({ by }) => by))];
  if (!named.length) notNow('no-target', 'There is nobody to attack.');
  if (named.some((target) => attackers.includes(target)))
    notUnderstood('own-target', 'Nobody can be both attacker and target.');
  if (turn.caller.role !== 'gm' && !named.every(isFoe))
    notYours('gm-only', 'Only the GM may turn an attack on one of the party.');
  if (manner.blast && !trusted && !strikes.every(({ attack }) => attack.blast))
    notYours('gm-only', 'Only the GM may make a blast of a weapon that is not one.');
  if ((named.length > 1 || manner.scatter) && !strikes.every((each) => isBlast(each, manner))) {
    notUnderstood(
      'not-a-blast',
      'Only a blast hits several, so pick one target.',
      trusted ? 'Or add: blast' : undefined,
    );
  }
  if (strikes.some(({ attack }) => Boolean(attack.stress) !== Boolean(lead.attack.stress))) {
    notUnderstood('mixed-attack', 'One of these deals stress and another damage. Roll them apart.');
  }
  if (manner.through && !strikes.some(({ attack }) => attack.delegated))
    notUnderstood('not-delegated', 'Only a delegated spell is cast through a drone.');
  unmaskAll(turn, attackers, named.map(mustBeInPlay));
  for (const { by, attack, item } of strikes) {
    if (item && !isFoe(by)) expend(by, item);
    if (attack.delegated) castThrough(turn, by, [...attackers, ...named], manner.through);
  }

  const targets = manner.scatter ? caughtInBlast(turn, lead, named) : named;
  const drawn = drawsForAllies(turn, strikes, targets, manner);
  const hits = targets.map((target) => ({ target, roll: rollAgainst(turn, strikes, target, manner, drawn) }));
  const edges = new Set(targets.map((target) => (lead.attack === UNARMED ? 0 : edgeOf(lead, target, manner))));
  const label = dotted(
    namesOf(strikes.filter(({ by }) => by === lead.by).map(({ attack }) => attack)),
    attackers.length > 1 &&
      `with ${attackers.length > 3 ? `${attackers.length - 1} others` : namesOf(attackers.slice(1))}`,
    edges.size === 1 && !edges.has(0) && (edges.has(1) ? 'enhanced' : 'impaired'),
    manner.embody && embodying(lead.by),
  );
  const kind = lead.attack.stress ? 'stress' : 'damage';
  const blows = inflict(turn, hits, kind, label, lead.by);
  for (const { target, abilityLost } of blows) if (abilityLost) recheckSave(turn, target, kind, lead.by);

  for (const { by, item } of strikes) {
    const listing = item && listingOf(item.name);
    if (listing?.toll) promptHarm(turn, by, listing.toll, listing.name);
    if (listing?.ongoing) for (const target of targets) startOngoing(turn, target, listing.ongoing);
    const wounded = !lead.attack.stress && blows.some(({ dealt }) => dealt);
    if (wounded && !isFoe(by) && isAble(by)) triggerFallouts(turn, by, 'wounding');
  }
}
