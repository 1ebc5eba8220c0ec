import { type DiceGroup, diceGroupsOf, type Expression, type Operator } from './notation.ts';
import { operate } from './throw.ts';

/** The chance of each total. */
type Spread = Map<number, number>;

/** Is told of work before it is done. */
type Spend = (steps: number) => void;

/** About a millisecond's work. Past this, a preview gives no odds rather than hold up the table. */
const MOST_STEPS = 20_000;
/** A step pairs two totals of a `Spread`. Adding up a plain list is this many times as fast. */
const ADDITIONS_A_STEP = 10;
const STEPS_A_NEW_TOTAL = 4;

class TooDear {}

const certainly = (total: number): Spread => new Map([[total, 1]]);

function add(spread: Spread, total: number, chance: number): void {
  spread.set(total, (spread.get(total) ?? 0) + chance);
}

function combined(operator: Operator, left: Spread, right: Spread, spend: Spend): Spread {
  spend(left.size * right.size);
  const spread: Spread = new Map();
  for (const [one, first] of left) {
    const known = spread.size;
    for (const [other, second] of right) add(spread, operate(operator, one, other), first * second);
    spend((spread.size - known) * STEPS_A_NEW_TOTAL);
  }
  return spread;
}

function ofAll({ count, sides }: DiceGroup, spend: Spend): Spread {
  // By how far the total is above the least that it can be.
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    spend((chances.length * sides) / ADDITIONS_A_STEP);
    const next = new Float64Array(chances.length + sides - 1);
    for (let above = 0; above < chances.length; above++) {
      const share = (chances[above] ?? 0) / sides;
      for (let at = above; at < above + sides; at++) next[at] = (next[at] ?? 0) + share;
    }
    chances = next;
  }
  spend(chances.length);
  return new Map(Array.from(chances, (chance, above) => [count + above, chance]));
}

/** Goes through the faces from the end that is kept, and at each through how many of the dice left may show it. */
function ofKept({ count, sides }: DiceGroup, kept: number, end: 'high' | 'low', spend: Spend): Spread {
  const spread: Spread = new Map();
  const visit = (faces: number, left: number, total: number, chance: number): void => {
    const face = end === 'high' ? faces : sides - faces + 1;
    const wanted = kept - (count - left);
    spend(wanted);
    let enough = 1;
    let exactly = (1 - 1 / faces) ** left;
    for (let showing = 0; showing < wanted && faces > 1; showing++) {
      visit(faces - 1, left - showing, total + face * showing, chance * exactly);
      enough -= exactly;
      exactly *= (left - showing) / (showing + 1) / (faces - 1);
    }
    add(spread, total + face * wanted, chance * Math.max(0, enough));
  };
  visit(sides, count, 0, 1);
  return spread;
}

function spreadOf(part: Expression, spend: Spend): Spread {
  switch (part.kind) {
    case 'number':
      return certainly(part.value);
    case 'brackets':
      return spreadOf(part.inner, spend);
    case 'negative':
      return combined('-', certainly(0), spreadOf(part.inner, spend), spend);
    case 'operation':
      return combined(part.operator, spreadOf(part.left, spend), spreadOf(part.right, spend), spend);
    case 'dice': {
      const { pick, count } = part;
      if (!pick) return ofAll(part, spend);
      if (pick.keeps) return ofKept(part, pick.count, pick.end, spend);
      return ofKept(part, count - pick.count, pick.end === 'high' ? 'low' : 'high', spend);
    }
  }
}

/** The chance that plain dice meet a target, by counting. Undefined for exploding dice, or when it would take too long. */
export function chanceToMeet(expression: Expression, target: number): number | undefined {
  if (diceGroupsOf(expression).some(({ explodes }) => explodes)) return undefined;
  let steps = 0;
  const spend: Spend = (more) => {
    steps += more;
    if (steps > MOST_STEPS) throw new TooDear();
  };
  try {
    const spread = [...spreadOf(expression, spend)];
    const met = spread.filter(([total]) => total >= target);
    if (met.length === 0 || met.length === spread.length) return met.length / spread.length;
    // Rounding must not make it look certain, or impossible.
    return Math.min(
      1 - Number.EPSILON,
      met.reduce((sum, [, chance]) => sum + chance, Number.MIN_VALUE),
    );
  } catch (thrown) {
    if (thrown instanceof TooDear) return undefined;
    throw thrown;
  }
}
