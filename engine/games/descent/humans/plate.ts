import { HEALTH, healthOf, some, worstHealth } from '../../../kit/index.ts';
import type { PlateContent } from '../../../play/index.ts';
import type { Limb, Offer, Plate, Widget } from '../../../screen/index.ts';
import { humanCorrections } from '../body/corrections.ts';
import { disabledOf, isAlive, poolsOf, scoreOf, spentOf, woundsOf } from '../body/pools.ts';
import { powerInWords } from '../cards/describe.ts';
import { turnOf } from '../fight/turns.ts';
import { giveOffer, itemsOf } from '../items.ts';
import { freeRollOffer } from '../rolls/roll.ts';
import { dreadOf } from '../rooms/board.ts';
import { goOffer } from '../rooms/explore.ts';
import type { Human, Pool, State } from '../state.ts';
import { HUMAN_STATS, SCORES, scoreName } from '../stats.ts';
import type { DescentContext } from '../types.ts';
import { priceList, upgradeOffer } from './upgrades.ts';

const limbOf = ({ name }: Pool): Limb => name.toLowerCase().replace(' ', '-') as Limb;

function details(state: State, human: Human, edit: Offer): Widget[] {
  const scores = SCORES.map((score) => ({ text: `${scoreName(score)} ${scoreOf(state, human, score)}` }));
  const rows = [...human.specials, ...itemsOf(state, human)].map(({ name, card }) => ({
    text: `${name}: ${powerInWords(card)}.`,
    detail: card.text,
  }));
  return [
    { kind: 'chips', id: 'scores', label: 'Scores', chips: scores, edit },
    { kind: 'list', id: 'cards', label: 'Specials and items', rows },
    priceList(human),
    { kind: 'card', id: 'role', label: human.role, body: human.text },
  ];
}

function statusOf(state: State, human: Human): Plate['status'] {
  if (!isAlive(human)) return { text: 'Dead', tone: 'bad' };
  if (state.ending === 'escaped') return { text: 'Escaped', tone: 'good' };
  return state.fight?.quarry === human.id ? { text: 'Marked', tone: 'bad' } : undefined;
}

export function humanPlate(human: Human, { state }: DescentContext): PlateContent {
  const edit = humanCorrections(human);
  const items = itemsOf(state, human).map(({ name }) => name);
  const limbs = poolsOf(human).map((pool) => ({ limb: limbOf(pool), label: pool.name, value: pool.hp, max: pool.max }));
  const specials = human.specials.map(({ name, charged }) =>
    charged ? { text: name, tone: 'mind' as const } : { text: name, dim: true, hint: `${name} is spent` },
  );
  const chips = [...specials, ...items.map((text) => ({ text, tone: 'good', shape: 'square' }) as const)];
  return {
    values: {
      ...HUMAN_STATS.shownValues(human),
      ...Object.fromEntries(SCORES.map((score) => [score, scoreOf(state, human, score)])),
      torso: human.torso.hp,
      xp: human.xp,
      limbs: human.limbs.map(({ hp }) => hp),
      disabled: disabledOf(human).map(({ name }) => name),
      spent: spentOf(human).map(({ name }) => name),
      items,
      wounds: woundsOf(human),
      status: isAlive(human) ? 'ok' : 'dead',
    },
    status: statusOf(state, human),
    condition: isAlive(human) ? undefined : 'gone',
    wounded: woundsOf(human) > 0,
    health: worstHealth(
      healthOf(1 - human.torso.hp / human.torso.max),
      woundsOf(human) > 0 && { ...HEALTH.hurt, text: 'Limb hurt' },
      disabledOf(human).length > 0 && HEALTH.badlyHurt,
    ),
    dread: dreadOf(state, [human]),
    turn: turnOf(state, human),
    subtitle: `${human.xp} XP`,
    widgets: [
      { kind: 'figure', id: 'body', label: 'HP', limbs, edit: edit.hp },
      { kind: 'chips', id: 'specials', label: '', chips },
      ...HUMAN_STATS.widgets(human, () => edit.scores),
    ],
    details: () => details(state, human, edit.scores),
    offers: () => Object.values(edit),
  };
}

export function actionsOf(human: Human, { state }: DescentContext): Offer[] {
  if (!isAlive(human)) return [];
  return some(upgradeOffer(state, human), goOffer(state), giveOffer(state, human), freeRollOffer(state, human));
}
