import { newFoes } from '../../../play/cast.ts';
import type { Foe } from '../../../play/state.ts';
import { clean } from '../../../text.ts';
import type { HumanCard, MonsterCard } from '../cards/schema.ts';
import type { DescentTurn, Table } from '../kit.ts';
import { type Human, LIMBS, type Monster, type Pool, TORSO } from '../state.ts';
import { narrate } from './telling.ts';

export const MOST_HUMANS = 3;

export interface Role {
  name: string;
  called: string;
  rank: number;
  card: HumanCard;
}

export const rolesOf = ({ rules }: Table): Role[] =>
  Object.entries(rules.content.cards.humans).map(([name, card], rank) => ({
    name: clean(name),
    called: card.called ?? clean(name),
    rank,
    card,
  }));

export const freeRoles = (table: Table): Role[] =>
  rolesOf(table).filter(({ name }) => !table.state.characters.some(({ role }) => role === name));

const full = (name: string, hp: number): Pool => ({ name, hp, max: hp });

export function dealtHuman({ name, rank, card }: Role): Omit<Human, 'id' | 'name' | 'away' | 'sheet'> {
  const { text, dex, int, arc, dodge, stamina } = card;
  return {
    ...{ role: name, rank, text, dex, int, arc, dodge, stamina, xp: 0, harms: [] },
    torso: full(TORSO, card.torso),
    limbs: LIMBS.map((limb) => full(limb, limb.endsWith('arm') ? card.arm : card.leg)),
    specials: Object.entries(card.specials).map(([special, power]) => ({
      name: clean(special),
      card: power,
      charged: true,
    })),
  };
}

export function dealMonsters(
  turn: DescentTurn,
  name: string,
  card: Omit<MonsterCard, 'room'>,
  count = 1,
  seen: Foe['seen'] = 'revealed',
): Monster[] {
  const { text, defeat, dodge, stamina, attack, special, torsoForTwo = card.torso } = card;
  // The dead still count, so that a death makes nothing easier.
  const playing = turn.state.characters.filter(({ away }) => !away).length;
  const torso = playing && playing < MOST_HUMANS ? torsoForTwo : card.torso;
  const dealt = newFoes(turn, clean(name), count, seen).map((foe) => ({
    ...{ ...foe, text, defeat, dodge, stamina, attack, special },
    resistance: { amount: 0, ...card.resistance },
    torso: full(TORSO, torso),
    limbs: Object.entries(card.pools).map(([pool, limb]) => ({ ...full(clean(pool), limb.hp), card: limb })),
    charged: true,
    stunned: false,
    known: [],
  }));
  turn.state.foes.push(...dealt);
  return dealt;
}

export function announce(turn: DescentTurn, title: string, { id, text }: Monster): void {
  turn.state.script = [];
  narrate(turn, { kicker: 'A monster', title, subject: id, tone: 'bad', moment: 'foe-appears' }, text);
}
