import { correction } from '../../../kit/legacy-forms.ts';
import { isHidden } from '../../../play/cast.ts';
import type { PlateContent } from '../../../play/game.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, number, typed } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Plate, Values } from '../../../screen/view.ts';
import type { Chip, Widget } from '../../../screen/widgets.ts';
import { factInWords } from '../describe.ts';
import type { DescentViewContext } from '../kit.ts';
import { disabledOf, isAlive, isHalved, poolsOf, scoreOf } from '../rules/body.ts';
import { FACTS, type Fact, type Monster, type Pool, type State } from '../state.ts';
import { chargeField, turnOf } from './human.ts';

const FACT_LABELS: Record<Fact | 'card', string> = {
  hp: 'Its HP',
  dodge: 'Its Dodge',
  stamina: 'Its Stamina',
  resistance: 'Its Resistance',
  attacks: 'Its attacks',
  card: 'Its whole card',
};

function meter(monster: Monster, { name, hp, max }: Pool): Widget {
  const edit = correction(monster, 'hp', `Correct the ${name}`, [number('hp', 'HP', [0, 999], hp)]);
  return {
    kind: 'meter',
    id: name,
    label: name,
    look: 'bar',
    value: hp,
    max,
    caption: `${hp}/${max}`,
    tone: 'bad',
    edit: { ...edit, command: `${edit.command} pool=${quote(name)}` },
  };
}

function poolChips({ torso, limbs }: Monster): Widget {
  const chips = limbs.map(
    ({ name, hp, card }): Chip => (hp ? { text: name } : { text: name, dim: true, hint: card.disabled }),
  );
  return { kind: 'chips', id: 'pools', label: '', chips: [{ text: torso.name, dim: !torso.hp }, ...chips] };
}

function statusOf(monster: Monster): Plate['status'] {
  if (!isAlive(monster)) return { text: 'Slain', tone: 'good' };
  if (monster.seen === 'hidden') return { text: 'Hidden', tone: 'muted' };
  if (isHalved(monster)) return { text: 'Half health', tone: 'good' };
  return monster.stunned ? { text: 'Held', tone: 'mind' } : undefined;
}

function offersFor(monster: Monster): Offer[] {
  const options = Object.entries(FACT_LABELS).map(([text, label]) => ({ label, text }));
  return [
    {
      id: 'tell',
      label: 'Tell them…',
      verb: 'Tell everyone',
      command: `reveal ${quote(monster.name)}`,
      note: isHidden(monster) ? 'Hidden: this reveals it' : undefined,
      fields: [choice('what', 'What', options)],
    },
  ];
}

export const correctMonster = (monster: Monster): Offer =>
  correction(monster, `correct-${monster.id}`, `Correct ${monster.name}`, [
    number('dodge', 'Dodge', [0, 99], monster.dodge),
    number('stamina', 'Stamina', [0, 99], monster.stamina),
    number('resistance', 'Resistance', [0, 99], monster.resistance.amount),
    chargeField('special', 'Its special', monster.charged),
    typed('damage', "Its attack's damage", { initial: monster.attack.damage }),
  ]);

function valuesOf(state: State, monster: Monster, known: readonly Fact[]): Values {
  return {
    defeated: !isAlive(monster),
    halfHealth: isHalved(monster),
    pools: poolsOf(monster).map(({ name }) => name),
    disabled: disabledOf(monster).map(({ name }) => name),
    ...(known.includes('hp') && { torso: monster.torso.hp, limbs: monster.limbs.map(({ hp }) => hp) }),
    ...(known.includes('dodge') && { dodge: scoreOf(state, monster, 'dodge') }),
    ...(known.includes('stamina') && { stamina: scoreOf(state, monster, 'stamina'), charged: monster.charged }),
  };
}

export function monsterParts(monster: Monster, { state, audience }: DescentViewContext): PlateContent {
  const house = audience.role === 'gm';
  const known = house ? FACTS : monster.known;
  const told = FACTS.filter((fact) => fact !== 'hp' && monster.known.includes(fact));
  const body = told.map((fact) => factInWords(state, monster, fact)).join(' · ');
  const widgets = known.includes('hp') ? poolsOf(monster).map((pool) => meter(monster, pool)) : [poolChips(monster)];
  const chips = monster.known.map((fact) => ({ text: FACT_LABELS[fact] }));
  if (house && chips.length) widgets.push({ kind: 'chips', id: 'told', label: 'They know', chips });
  else if (body) widgets.push({ kind: 'card', id: 'told', label: '', body });
  return {
    values: valuesOf(state, monster, known),
    status: statusOf(monster),
    condition: isAlive(monster) ? undefined : 'gone',
    turn: turnOf(state, monster),
    widgets: isAlive(monster) ? widgets : [],
    details: [],
    offers: house && isAlive(monster) ? offersFor(monster) : [],
  };
}
