import { rollBeat } from '../../../kit/showing.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { ask } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import type { BannerBeat } from '../../../screen/beats.ts';
import { namesOf } from '../../../text.ts';
import type { MonsterAttack } from '../cards/schema.ts';
import type { DescentTurn } from '../kit.ts';
import { type Fight, type Human, type Monster, type Prompt, TORSO } from '../state.ts';
import { changeIn, hasSpecial, partyOf, poolCalled } from './body.ts';
import { HOUSE_DICE, randomHuman, rollAgainst, throwFor } from './checks.ts';
import { takeTurn } from './fight.ts';
import { hurtHuman, quartered, restore } from './harm.ts';
import { tellHouse } from './telling.ts';

interface Strike {
  special?: boolean;
  /** Left out, the marked Human, or else a random one. */
  who?: Human | 'random';
  pool?: string;
}

export const allowsCalledShot = ({ targets, undodgeable }: MonsterAttack): boolean => targets !== 'all' && !undodgeable;

function specialOf(monster: Monster): MonsterAttack {
  if (!monster.special || !hasSpecial(monster)) notNow('no-special', `${monster.name} has no special attack left.`);
  if (!monster.charged) notNow('special-spent', `${monster.name}’s special is spent until it recovers its Stamina.`);
  monster.charged = false;
  return monster.special;
}

function victimsOf(turn: DescentTurn, fight: Fight, { targets = 'one' }: MonsterAttack, who: Strike['who']): Human[] {
  const party = partyOf(turn.state);
  const named = who === 'random' ? undefined : who;
  if (named && targets !== 'one') {
    notUnderstood('no-target', `That attack strikes ${targets === 'all' ? 'every' : 'a random'} Human. Name nobody.`);
  }
  if (named && !party.includes(named)) notNow('not-fighting', `${named.name} is not in this fight.`);
  if (targets === 'all') return party;
  if (targets === 'random') return [randomHuman(turn)];
  const marked = who ? undefined : party.find(({ id }) => id === fight.quarry);
  fight.quarry = null;
  return [named ?? marked ?? randomHuman(turn)];
}

/** The table hears how hard the blow is. Its name, dice and bonus stay with the House. */
function rollDamage(turn: DescentTurn, monster: Monster, attack: MonsterAttack, at: string): number {
  const thrown = throwFor(turn, attack.damage, { value: changeIn(monster, 'damage') });
  const verdict = `${thrown.total} damage`;
  const text = `${monster.name} attacks ${at}: ${verdict}.`;
  const common = { subject: monster.id, tone: 'bad', moment: 'foe-attacks', aside: attack.text, text } as const;
  const roll = rollBeat(monster, thrown, { ...common, label: `${attack.name} · ${at}`, verdict, colour: HOUSE_DICE });
  const standIn: BannerBeat = { kind: 'banner', ...common, title: `${verdict} coming for ${at}` };
  turn.show(roll, monster.known.includes('attacks') ? undefined : { ...GM_ONLY, standIn });
  return thrown.total;
}

export function monsterStrikes(turn: DescentTurn, monster: Monster, { special, who, pool = TORSO }: Strike): void {
  const fight = takeTurn(turn, monster);
  const attack = special ? specialOf(monster) : monster.attack;
  if (pool !== TORSO && !allowsCalledShot(attack)) {
    const why = attack.undodgeable ? 'cannot be dodged' : 'strikes every Human';
    notUnderstood('no-called-shot', `That attack ${why}, so it makes no Called Shot.`);
  }
  const victims = victimsOf(turn, fight, attack, who);
  const whom = victims.length > 1 ? 'everyone' : namesOf(victims);
  const damage = rollDamage(turn, monster, attack, pool === TORSO ? whom : `${whom}’s ${pool.toLowerCase()}`);
  const group = turn.id();
  for (const human of victims) {
    if (attack.undodgeable) hurtHuman(turn, human, human.torso, damage);
    else ask(turn, { kind: 'dodge', subject: human.id, attacker: monster.name, damage, pool, group });
  }
  if (attack.heal) tellHouse(turn, `${monster.name} regains ${restore(monster.torso, attack.heal)} HP.`);
}

export function rollDodge(turn: DescentTurn, human: Human, { damage, pool, group }: Prompt & { kind: 'dodge' }): void {
  const bonus = Number(pool !== TORSO);
  const dodged = rollAgainst(turn, human, 'dodge', { bonus, verdicts: ['Dodged', 'Hit'], moment: 'dodge', group });
  hurtHuman(turn, human, poolCalled(human, pool), dodged ? quartered(damage) : damage);
}
