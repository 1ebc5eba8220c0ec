import { correction, wordField } from '../../../kit/legacy-forms.ts';
import type { PlateContent } from '../../../play/game.ts';
import { number } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import type { Plate } from '../../../screen/view.ts';
import type { Limb, Widget } from '../../../screen/widgets.ts';
import { CHARGE } from '../commands/numbers.ts';
import { powerInWords } from '../describe.ts';
import type { DescentViewContext } from '../kit.ts';
import { disabledOf, isAlive, poolsOf, scoreName, scoreOf, spentOf, woundsOf } from '../rules/body.ts';
import { itemsOf } from '../rules/items.ts';
import { type Fighter, type Human, type Pool, SCORES, type State } from '../state.ts';

const partOf = ({ name }: Pool): Limb => name.toLowerCase().replace(' ', '-') as Limb;

export const chargeField = (part: string, label: string, charged: boolean): Field =>
  wordField(part, label, CHARGE, charged ? 'charged' : 'spent');

export function turnOf({ fight, scene, active }: State, { id }: Fighter): Plate['turn'] {
  const up = fight ? fight.order.at(-1) : scene && active;
  return up === id ? 'now' : undefined;
}

function corrections(human: Human): Record<'hp' | 'scores' | 'specials', Offer> {
  const hp = poolsOf(human).map((pool) => number(partOf(pool), pool.name, [0, 999], pool.hp));
  const scores = SCORES.map((score) => number(score, scoreName(score), [0, 99], human[score]));
  const specials = human.specials.map(({ name, charged }, at) =>
    chargeField(at ? 'second-special' : 'first-special', name, charged),
  );
  return {
    hp: correction(human, 'hp', 'Correct HP', hp),
    scores: correction(human, 'scores', 'Correct scores and XP', [...scores, number('xp', 'XP', [0, 999], human.xp)]),
    specials: correction(human, 'specials', 'Correct specials', specials),
  };
}

function details(state: State, human: Human, edit: Offer): Widget[] {
  const scores = SCORES.map((score) => ({ text: `${scoreName(score)} ${scoreOf(state, human, score)}` }));
  const rows = [...human.specials, ...itemsOf(state, human)].map(({ name, card }) => ({
    text: `${name}: ${powerInWords(card)}.`,
    detail: card.text,
  }));
  return [
    { kind: 'chips', id: 'scores', label: 'Scores', chips: scores, edit },
    { kind: 'list', id: 'cards', label: 'Specials and items', rows },
    { kind: 'card', id: 'role', label: human.role, body: human.text },
  ];
}

function statusOf(state: State, human: Human): Plate['status'] {
  if (!isAlive(human)) return { text: 'Dead', tone: 'bad' };
  if (state.ending === 'escaped') return { text: 'Escaped', tone: 'good' };
  return state.fight?.quarry === human.id ? { text: 'Marked', tone: 'bad' } : undefined;
}

export function humanParts(human: Human, { state }: DescentViewContext): PlateContent {
  const edit = corrections(human);
  const items = itemsOf(state, human).map(({ name }) => name);
  const limbs = poolsOf(human).map((pool) => ({ limb: partOf(pool), label: pool.name, value: pool.hp, max: pool.max }));
  const specials = human.specials.map(({ name, charged }) =>
    charged ? { text: name, tone: 'mind' as const } : { text: name, dim: true, hint: `${name} is spent` },
  );
  const chips = [...specials, ...items.map((text) => ({ text, tone: 'good', shape: 'square' }) as const)];
  return {
    values: {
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
    turn: turnOf(state, human),
    subtitle: `${human.xp} XP`,
    widgets: [
      { kind: 'figure', id: 'body', label: 'HP', limbs, edit: edit.hp },
      { kind: 'chips', id: 'specials', label: '', chips },
    ],
    details: details(state, human, edit.scores),
    offers: Object.values(edit),
  };
}
