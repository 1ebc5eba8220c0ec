import { type Goal, meets } from './goal.ts';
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

/** The chance that one die ends on each face, from 1 up. */
function faceChances({ sides, reroll }: DiceGroup, spend: Spend): number[] {
  spend(sides / ADDITIONS_A_STEP);
  if (!reroll) return Array<number>(sides).fill(1 / sides);
  const [again, other] = reroll.once ? [1 / sides ** 2, (sides + 1) / sides ** 2] : [0, 1 / (sides - 1)];
  return Array.from({ length: sides }, (_, at) => (at + 1 === reroll.face ? again : other));
}

/** What a face adds to the total. */
const worthOf = ({ counts }: DiceGroup, face: number): number => (counts ? Number(meets(counts, face)) : face);

function ofAll(group: DiceGroup, spend: Spend): Spread {
  const least = group.counts ? 0 : 1;
  // Both lists go by how far a total is above the least that it can be.
  const ofOne = new Float64Array(group.counts ? 2 : group.sides);
  faceChances(group, spend).forEach((chance, at) => {
    const above = worthOf(group, at + 1) - least;
    ofOne[above] = (ofOne[above] ?? 0) + chance;
  });
  let chances = Float64Array.of(1);
  for (let die = 0; die < group.count; die++) {
    spend((chances.length * ofOne.length) / ADDITIONS_A_STEP);
    const next = new Float64Array(chances.length + ofOne.length - 1);
    for (let above = 0; above < chances.length; above++) {
      const share = chances[above] ?? 0;
      for (let at = 0; at < ofOne.length; at++) next[above + at] = (next[above + at] ?? 0) + share * (ofOne[at] ?? 0);
    }
    chances = next;
  }
  spend(chances.length);
  const totals = Array.from(chances, (chance, above) => [group.count * least + above, chance] as const);
  return new Map(totals.filter(([, chance]) => chance > 0));
}

/** Goes through the faces from the end that is kept, and at each through how many of the dice left may show it. */
function ofKept(group: DiceGroup, kept: number, end: 'high' | 'low', spend: Spend): Spread {
  const faces = faceChances(group, spend)
    .map((chance, at) => ({ worth: worthOf(group, at + 1), chance }))
    .filter(({ chance }) => chance > 0);
  if (end === 'low') faces.reverse();
  // Each face's chance, for a die that shows none of those nearer the kept end.
  let within = 0;
  for (const face of faces) {
    within += face.chance;
    face.chance /= within;
  }
  const spread: Spread = new Map();
  const visit = (at: number, left: number, total: number, chance: number): void => {
    const { worth = 0, chance: shows = 1 } = faces[at] ?? {};
    const wanted = kept - (group.count - left);
    spend(wanted);
    let enough = 1;
    let exactly = (1 - shows) ** left;
    for (let showing = 0; showing < wanted && at > 0; showing++) {
      visit(at - 1, left - showing, total + worth * showing, chance * exactly);
      enough -= exactly;
      exactly *= ((left - showing) / (showing + 1)) * (shows / (1 - shows));
    }
    add(spread, total + worth * wanted, chance * Math.max(0, enough));
  };
  visit(faces.length - 1, group.count, 0, 1);
  return spread;
}

function ofDigits(group: DiceGroup, spend: Spend): Spread {
  const digit = ofAll({ ...group, count: 1 }, spend);
  let spread = digit;
  for (let place = 1; place < group.count; place++)
    spread = combined('+', combined('*', spread, certainly(10), spend), digit, spend);
  return spread;
}

function spreadOf(part: Expression, spend: Spend): Spread {
  switch (part.kind) {
    case 'number':
      return certainly(part.value);
    case 'named':
    case 'brackets':
      return spreadOf(part.inner, spend);
    case 'negative':
      return combined('-', certainly(0), spreadOf(part.inner, spend), spend);
    case 'operation':
      return combined(part.operator, spreadOf(part.left, spend), spreadOf(part.right, spend), spend);
    case 'dice': {
      const { pick, count } = part;
      if (part.digits) return ofDigits(part, spend);
      if (!pick) return ofAll(part, spend);
      if (pick.keeps) return ofKept(part, pick.count, pick.end, spend);
      return ofKept(part, count - pick.count, pick.end === 'high' ? 'low' : 'high', spend);
    }
  }
}

/** The chance that plain dice meet a goal, by counting. Undefined for exploding dice, or when it would take too long. */
export function chanceToMeet(expression: Expression, goal: Goal): number | undefined {
  if (diceGroupsOf(expression).some(({ explodes }) => explodes)) return undefined;
  let steps = 0;
  const spend: Spend = (more) => {
    steps += more;
    if (steps > MOST_STEPS) throw new TooDear();
  };
  try {
    const spread = [...spreadOf(expression, spend)];
    const met = spread.filter(([total]) => meets(goal, total));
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
