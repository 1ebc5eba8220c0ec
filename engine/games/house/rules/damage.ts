import { leaningChance } from '../../../dice/odds.ts';
import { keptTotal, leaningDice } from '../../../dice/throw.ts';
import type { Die, RollBeat } from '../../../screen/beats.ts';
import { rollBeat } from '../../../showing.ts';
import { dotted, namesOf } from '../../../text.ts';
import type { HouseTurn } from '../kit.ts';
import type { Character, Opponent, Prompt } from '../state.ts';
import { boonOrBane } from './telling.ts';
import { announceDefeats, woundCharacter, woundFoe } from './wounds.ts';

/** There is no House Die. */
function rollDamage(
  turn: HouseTurn,
  character: Character,
  lean: number,
  margin: number,
  label: string,
): [Die[], number] {
  turn.odds(() => ({ odds: [{ id: 'wound', label, chance: leaningChance(6, lean, (face) => face + margin > 0) }] }));
  character.latest = null;
  const dice = leaningDice(6, lean, turn.roll);
  return [dice, keptTotal(dice)];
}

function damageBeat(character: Character, dice: Die[], total: number): RollBeat {
  const text = `${character.name} rolls ${keptTotal(dice)} for damage${total > 0 ? '' : ': only a scratch'}.`;
  const verdict = total > 0 ? `A Rating ${total} wound` : 'Only a scratch';
  return rollBeat(character, { dice, total, sum: '' }, { text, label: '', verdict });
}

/** One damage die, held against each target. */
export function dealDamage(
  turn: HouseTurn,
  character: Character,
  targets: Opponent[],
  rating: number,
  extraBoons: number,
): void {
  const boons = extraBoons + (character.edges.damage ?? 0);
  const weakest = Math.min(...targets.map((target) => target.rating));
  const [dice, face] = rollDamage(turn, character, boons, rating - weakest, 'to wound');
  const total = face + rating - weakest;
  const beat = damageBeat(character, dice, total);
  turn.show({
    ...beat,
    label: dotted(
      targets.length > 3 ? `strikes ${targets.length} foes` : `strikes ${namesOf(targets)}`.trim(),
      boonOrBane(boons),
    ),
    sum: `${face} + Rating ${rating} − ${weakest}`,
    verdict: total > 0 && targets.some((target) => target.rating > weakest) ? `Wounds of up to ${total}` : beat.verdict,
    tone: total > 0 ? 'good' : 'muted',
  });
  const struck = turn.state.foes.filter((foe) => !foe.defeated && targets.some((target) => target.foe === foe.id));
  for (const foe of struck) if (face + rating > foe.rating) woundFoe(turn, foe, face + rating - foe.rating);
  announceDefeats(turn, struck);
}

/** A Boon helps its owner, so here it keeps the lower die. */
export function sufferDamage(
  turn: HouseTurn,
  character: Character,
  prompt: Prompt & { kind: 'suffer' },
  extraBoons: number,
  resist: number,
): void {
  const { attacker, track, approach } = prompt;
  const boons = extraBoons + approach.boons;
  const [dice, face] = rollDamage(turn, character, -boons, attacker.rating - resist, 'to be wounded');
  const total = face + attacker.rating - resist;
  turn.show({
    ...damageBeat(character, dice, total),
    label: dotted(attacker.foe ? `is struck by ${attacker.name}` : 'takes damage', approach.label, boonOrBane(boons)),
    sum: `${face} + Rating ${attacker.rating} − ${resist} resisted`,
    tone: total <= 0 ? 'good' : track === 'mental' ? 'mind' : 'bad',
    group: approach.group,
    wants: 'low',
  });
  if (total > 0) woundCharacter(turn, character, track, total);
}
