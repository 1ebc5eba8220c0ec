import { HEALTH, HIDDEN_STATUS, hasPublicNumbers } from '../../../kit/index.ts';
import { isHidden, type PlateContent } from '../../../play/index.ts';
import type { Chip, Plate, Values, Widget } from '../../../screen/index.ts';
import { poolCorrection } from '../body/corrections.ts';
import { disabledOf, isAlive, isHalved, poolsOf, scoreOf, woundsOf } from '../body/pools.ts';
import { factInWords } from '../cards/describe.ts';
import { turnOf } from '../fight/turns.ts';
import { FACT_LABELS, revealOffer } from '../gm/secrets.ts';
import { FACTS, type Fact, type Monster, type Pool, type State } from '../state.ts';
import { MONSTER_STATS } from '../stats.ts';
import type { DescentContext } from '../types.ts';

function meter(monster: Monster, pool: Pool): Widget {
  const { name, hp, max } = pool;
  return {
    kind: 'meter',
    id: name,
    label: name,
    look: 'bar',
    value: hp,
    max,
    caption: `${hp}/${max}`,
    tone: 'bad',
    edit: poolCorrection(monster, pool),
  };
}

function poolChips({ torso, limbs }: Monster): Widget {
  const chips = limbs.map(
    ({ name, hp, card }): Chip => (hp ? { text: name, minor: true } : { text: name, dim: true, hint: card.disabled }),
  );
  return {
    kind: 'chips',
    id: 'pools',
    label: '',
    chips: [{ text: torso.name, dim: !torso.hp, minor: true }, ...chips],
  };
}

function statusOf(monster: Monster): Plate['status'] {
  if (!isAlive(monster)) return { text: 'Slain', tone: 'good' };
  if (isHidden(monster)) return HIDDEN_STATUS;
  return monster.stunned ? { text: 'Held', tone: 'mind' } : undefined;
}

function valuesOf(state: State, monster: Monster, known: readonly Fact[]): Values {
  return {
    ...MONSTER_STATS.shownValues(monster),
    defeated: !isAlive(monster),
    halfHealth: isHalved(monster),
    pools: poolsOf(monster).map(({ name }) => name),
    disabled: disabledOf(monster).map(({ name }) => name),
    ...(known.includes('hp') && { torso: monster.torso.hp, limbs: monster.limbs.map(({ hp }) => hp) }),
    ...(known.includes('dodge') && { dodge: scoreOf(state, monster, 'dodge') }),
    ...(known.includes('stamina') && { stamina: scoreOf(state, monster, 'stamina'), charged: monster.charged }),
  };
}

export function monsterPlate(monster: Monster, context: DescentContext): PlateContent {
  const { state, audience } = context;
  const house = audience.role === 'gm';
  const known = house ? FACTS : [...monster.known, ...(hasPublicNumbers(monster, context) ? (['hp'] as const) : [])];
  const wounded = woundsOf(monster) > 0;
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
    wounded,
    // The rules tell the table of half health, and of nothing finer.
    health: isHalved(monster) ? { ...HEALTH.badlyHurt, text: 'Half health' } : wounded ? HEALTH.hurt : HEALTH.unhurt,
    turn: turnOf(state, monster),
    widgets: isAlive(monster) ? [...widgets, ...MONSTER_STATS.widgets(monster)] : [],
    offers: () =>
      isAlive(monster) ? [revealOffer(monster)] : state.ending ? [] : [poolCorrection(monster, monster.torso)],
  };
}
