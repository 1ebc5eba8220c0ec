import { newFacts, nothingChanges, record, some } from '../../../kit/index.ts';
import { fieldOf, type Parts } from '../../../parts/index.ts';
import { isFoe } from '../../../play/index.ts';
import { listed, sentence } from '../../../text.ts';
import { isDeprived, statusOf, upper } from '../common/status.ts';
import { describeAttack } from '../gear/inventory.ts';
import { type Fighter, SCORES } from '../state.ts';
import { CHARACTER_STATS, FOE_STATS } from '../stats.ts';
import type { LiminalTurn } from '../types.ts';

const spoken = (value: unknown): unknown => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : value);

const worded = (parts: Parts, values: object): string[] =>
  Object.entries(values).map(([key, value]) => `${fieldOf(parts, key).label} ${spoken(value)}`);

const listWorded = (what: string, list: string[]): string =>
  list.length ? `${what} ${list.join(', ')}` : `no ${what}`;

/** All that can be corrected, as the pages word it. */
function numbersOf(who: Fighter): string[] {
  const own = isFoe(who)
    ? [...worded(FOE_STATS.parts, FOE_STATS.starting(who)), listWorded('attacks', who.attacks.map(describeAttack))]
    : [
        ...worded(CHARACTER_STATS.parts, CHARACTER_STATS.starting(who)),
        listWorded(
          'fallouts',
          who.fallouts.map(({ title }) => title),
        ),
        listWorded('mutations', who.mutations),
      ];
  return [
    ...SCORES.flatMap((score) => [`${upper(score)} ${who[score]}`, `Max ${upper(score)} ${who.max[score]}`]),
    `Armour ${who.armor}`,
    `Stress armour ${who.stressArmor}`,
    ...own,
    listWorded('marks', who.marks),
  ];
}

function statesOf(who: Fighter): string[] {
  const status = statusOf(who);
  return [
    `now ${status === 'ok' ? 'well' : status}`,
    who.blinded ? 'now blinded' : 'no longer blinded',
    !isFoe(who) && isDeprived(who) ? 'now deprived' : 'no longer deprived',
  ];
}

/** A form may repeat the values that were left alone, so the log has only what differs. */
export function logCorrection(turn: LiminalTurn, before: Fighter, who: Fighter): void {
  const numbers = listed(newFacts(before, who, numbersOf));
  const states = listed(newFacts(before, who, statesOf));
  const lines = some<string>(
    before.name !== who.name && `${before.name} is now called ${who.name}`,
    numbers && `${who.name} now has ${numbers}`,
    states && `${who.name} is ${states}`,
  );
  record(turn, who, lines.map(sentence).join(' ') || nothingChanges(who.name));
}
