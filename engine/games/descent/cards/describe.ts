import { listed } from '../../../text.ts';
import { changeIn, poolsOf, scoreOf } from '../body/pools.ts';
import type { Fact, Monster, State } from '../state.ts';
import { scoreName } from '../stats.ts';
import type { MonsterAttack, Outcome, Power, SceneCard } from './schema.ts';

// A card's effects in words, so that its prose need not repeat its numbers.

const clauses = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');

const signed = (change: number): string => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

export function powerInWords(card: Power): string {
  const plus = card.plus ? ` + ${scoreName(card.plus)}` : '';
  const where = card.everyPool ? ' to every pool' : card.undodgeable ? ' to the Torso' : '';
  return clauses(
    card.damage && `${card.damage}${plus} ${card.type ? `${card.type} ` : ''}damage${where}`,
    card.undodgeable && 'cannot be dodged',
    card.heal && `${card.heal}${plus} HP to one pool`,
    card.stun && 'the monster loses its next turn',
    card.guard && `+${card.guard} Dodge for all in this fight`,
    card.recharge && 'the specials that you have spent come back',
  );
}

export function attackInWords(monster: Monster, { damage, targets = 'one', undodgeable, heal }: MonsterAttack): string {
  const change = changeIn(monster, 'damage');
  const whom = { one: 'one Human', random: 'a random Human', all: 'every Human' }[targets];
  return clauses(
    `${damage}${change ? ` ${signed(change)}` : ''} to ${whom}`,
    undodgeable && 'cannot be dodged',
    heal && `regains ${heal} HP`,
  );
}

export function lossInWords({ card }: Monster['limbs'][number]): string {
  const changes = { Dodge: card.dodge, Stamina: card.stamina, damage: card.damage, Resistance: card.resistance };
  return clauses(
    ...Object.entries(changes).map(([name, change]) => change && `${signed(change)} ${name}`),
    card.stopsSpecial && 'no special',
  );
}

function resistanceInWords(monster: Monster): string {
  const { amount, against, onlyAtHalfHealth } = monster.resistance;
  const left = amount + changeIn(monster, 'resistance');
  if (left <= 0) return 'No Resistance';
  return `Resistance ${left}${against ? ` to ${listed(against)}` : ''}${onlyAtHalfHealth ? ' at half health' : ''}`;
}

export function factInWords(state: State, monster: Monster, fact: Fact): string {
  if (fact === 'resistance') return resistanceInWords(monster);
  if (fact === 'hp') return clauses(...poolsOf(monster).map(({ name, hp, max }) => `${name} ${hp} of ${max}`));
  if (fact !== 'attacks') return `${scoreName(fact)} ${scoreOf(state, monster, fact)}`;
  const attacks = [monster.attack, ...(monster.special ? [monster.special] : [])];
  return attacks.map((attack) => `${attack.name}: ${attackInWords(monster, attack)}`).join('. ');
}

function outcomeInWords({ who = 'active', damage, heal, item }: Outcome): string {
  const whom = { active: '', random: ' to a random Human', all: ' to all' }[who];
  return clauses(damage && `${damage} damage${whom}`, heal && `${heal} HP${whom}`, item) || 'safe';
}

export const rollInWords = ({ roll }: SceneCard['options'][number]): string => (roll ? scoreName(roll) : 'No roll');

export function stakesInWords({ success, failure }: SceneCard['options'][number]): string {
  return failure
    ? `success: ${outcomeInWords(success)} · failure: ${outcomeInWords(failure)}`
    : outcomeInWords(success);
}
