import { type Expression, notationOf } from '../../dice/notation.ts';
import { toSucceed } from '../../dice/odds.ts';
import { chanceToMeet } from '../../dice/spread.ts';
import { throwDice } from '../../dice/throw.ts';
import { dice, whole } from '../../parts/numbers.ts';
import { required } from '../../parts/part.ts';
import { label } from '../../parts/texts.ts';
import type { Odds } from '../../screen/odds.ts';
import { capitalised } from '../../text.ts';
import { rolling } from '../chance.ts';
import { command } from '../command.ts';

function oddsOf(expression: Expression, target: number | undefined): Odds[] {
  const chance = target === undefined ? undefined : chanceToMeet(expression, target);
  return chance === undefined ? [] : [toSucceed(chance)];
}

export const plainRoll = command({
  name: 'roll',
  aliases: ['r'],
  about: 'Plain dice, such as 2d6+1, 4d6kh3, 1d6! or d%. With vs, the total must meet it.',
  who: 'anyone',
  parts: {
    expression: required(
      dice({ numberIsDie: true, label: 'Dice', placeholder: '2d6+1' }),
      'Which dice? Write them like 2d6+1.',
    ),
    vs: whole({ min: -1_000_000, max: 1_000_000 }, { aliases: ['versus'] }),
    label: label({ extra: true, placeholder: 'How long the candle lasts' }),
  },
  run(turn, { expression, vs, label }) {
    turn.game.beforePlainRoll?.(turn);
    turn.odds(() => ({ odds: oddsOf(expression, vs) }));
    const thrown = throwDice(expression, rolling(turn, 'plain'));
    const notation = notationOf(expression);
    const who = turn.acting?.name ?? (turn.caller.role === 'gm' ? 'The GM' : 'A player');
    const outcome = vs === undefined ? null : thrown.total >= vs ? 'success' : 'failure';
    const against = outcome ? ` against ${vs}, ${outcome}` : '';
    turn.show({
      kind: 'roll',
      ...thrown,
      text: `${who} rolls ${notation}${label && ` (${label})`}: ${thrown.total}${against}.`,
      subject: turn.acting?.id,
      who,
      label: label ? `${label} · ${notation}` : `rolls ${notation}`,
      target: vs ?? null,
      outcome,
      needs: outcome ? `needs ${vs}` : '',
      verdict: capitalised(outcome ?? ''),
      tone: outcome === 'success' ? 'good' : outcome ? 'bad' : 'ink',
    });
  },
});
