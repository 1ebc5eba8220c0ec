import { amount, label } from '../../../parts/index.ts';
import { dotted } from '../../../text.ts';
import { rollDice, rollOnTable, showRoll } from '../common/showing.ts';
import { rowAt, WARDEN } from '../common/tables.ts';
import { command } from '../types.ts';

export const fate = command({
  name: 'fate',
  about: 'The die of fate: 1 to 3 is bad, 4 or 5 mixed, 6 good.',
  who: 'gm',
  bareInChat: true,
  parts: { label: label() },
  run: (turn, { label }) =>
    rollOnTable(turn, undefined, WARDEN.fate, 'fate', { label: dotted('the die of fate', label) }),
});

export const reaction = command({
  name: 'reaction',
  about: 'How a stranger takes to the party, from hostile to helpful.',
  who: 'gm',
  bareInChat: true,
  parts: { label: label() },
  run: (turn, { label }) =>
    rollOnTable(turn, undefined, WARDEN.reactions, 'reaction', { label: dotted('a reaction', label) }),
});

export const spark = command({
  name: 'spark',
  about: 'Two words to spark an idea, from one of the four tables or from any.',
  who: 'gm',
  bareInChat: true,
  parts: { table: amount({ min: 1, max: WARDEN.sparks.length }) },
  run(turn, { table = turn.draw(WARDEN.sparks.length, 'table') }) {
    const roll = rollDice(turn, '2d20', 'spark');
    const words = roll.dice.map(({ value }, at) => rowAt(rowAt(rowAt(WARDEN.sparks, table), at + 1), value));
    const verdict = words.join(' ');
    showRoll(turn, undefined, roll, { label: 'a spark', apart: true, verdict, text: `A spark: ${verdict}.` });
  },
});

export const ORACLE_COMMANDS = [fate, reaction, spark];
