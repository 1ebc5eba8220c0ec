import { type Expression, notationOf, parseDice } from '../../dice/notation.ts';
import type { Syntax } from '../syntax.ts';
import type { Word } from '../words.ts';

/** A die such as `2d6` or `d%`, or a broken one such as `2d`, at the start of a word or after a sign. */
const DIE = /(?:^|[-+*/×÷(]|\dx)(?:[\d.]*[dw]-?[\d%]|\d+[dw](?![a-z]{2}))/;
const OPEN_END = /[-+*/×÷(]$/;
const GOES_ON = /^[-+*/×÷)]|^x\d*$|^(?:k[hl]?|d[hl])\d+$/;

export const looksLikeDice = (word: Word): boolean => !word.quoted && DIE.test(word.plain);

/** How many words at the front make one dice expression, however it is spaced. 0 if they hold no dice. */
export function expressionLength(words: readonly Word[]): number {
  let text = '';
  let length = 0;
  for (const { plain, quoted, followedBy } of words) {
    const starts = /^[-+(\d]|^[dw](?:-?[\d%]|$)/.test(plain);
    const spacedDie =
      (/(?:^|[-+*/(])\d+$/.test(text) && /^[dw](?:[\d%]|$)/.test(plain)) ||
      (/[dwx]$/.test(text) && /^[\d%]/.test(plain));
    if (quoted || followedBy === '=' || !(length ? OPEN_END.test(text) || GOES_ON.test(plain) || spacedDie : starts))
      break;
    text += plain;
    length++;
    if (followedBy) break;
  }
  return DIE.test(text) ? length : 0;
}

/** Takes `2d6 + 1` off the front. A number alone is one die with that many sides. */
export function takeExpression(words: Word[]): Expression | undefined {
  const length = expressionLength(words);
  const typed = words.splice(0, length).map(({ plain }) => plain);
  if (length) return parseDice(typed.join(''));
  return /^\d+$/.test(words[0]?.plain ?? '') && !words[0]?.quoted ? parseDice(`d${words.shift()?.plain}`) : undefined;
}

/** With `numberIsDie`, 20 is a d20. Without it, a number alone is left to another part. */
export const diceSyntax = (numberIsDie: boolean): Syntax<string> => ({
  kind: 'bare',
  hint: 'DICE',
  takes: 'number',
  read({ words, soFar }) {
    const expression = !soFar && (numberIsDie || expressionLength(words) > 0) && takeExpression(words);
    return expression ? notationOf(expression) : undefined;
  },
});
