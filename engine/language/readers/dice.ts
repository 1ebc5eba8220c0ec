import { followsSum, readPlainDice } from '../../dice/plain-dice.ts';
import { inOrdinarySigns, Scanner } from '../../dice/scanner.ts';
import { keywordIn } from '../grammar.ts';
import type { Grammar, Syntax } from '../syntax.ts';
import type { Word } from '../words.ts';

/** A die such as `2d6` or `d%`, or a broken one such as `2d`, at the start of a word or after a sign. */
const DIE = /(?:^|[-+*/×÷(]|\dx)(?:[\d.]*[dw]-?[\d%]|\d+[dw](?![a-z]{2}))/;
/** Numbers, signs and names of terms, and then a die. */
const STARTS_DICE =
  /^(?:(?:with )?(?:adv|dis)(?:adv)?(?:antage)? )?(?:[-+*/×÷(). \d]|(?<=\d ?)x|(?<=\d ?)\[[^\]]*\])*(?:[dw] ?-?[\d%]|(?<=\d)[dw](?![a-z]{2}))/i;

/** The most words of a sum that are looked for before its first die. */
const LONGEST_LEAD = 12;

export const looksLikeDice = (word: Word): boolean => !word.quoted && DIE.test(word.plain);

/** The words at the front that dice could run through. */
function reach(words: readonly Word[], grammar?: Grammar): string[] {
  const texts: string[] = [];
  let inName = false;
  for (const [at, word] of words.entries()) {
    inName ||= word.text.includes('[');
    const isKeyword = word.followedBy === '=' && word.plain !== 'under';
    if (word.quoted || isKeyword || (grammar && !inName && keywordIn(word, grammar))) break;
    if (word.plain === '-' && words[at + 1]?.quoted) break;
    texts.push(inOrdinarySigns(word.text));
    if (/\][^[]*$/.test(word.text)) inName = false;
    if (word.followedBy === ',' && !inName) break;
  }
  return texts;
}

export const startsDice = (words: readonly Word[]): boolean => STARTS_DICE.test(reach(words).join(' '));

/** Where the first dice start, or -1. It is quick on a long line from chat, which `startsDice` at each word is not. */
export function firstDiceIn(words: readonly Word[]): number {
  const die = words.findIndex((word, at) => looksLikeDice(word) || startsDice(words.slice(at, at + 2)));
  let first = die;
  for (let at = die - 1; at >= Math.max(0, die - LONGEST_LEAD); at--)
    if (startsDice(words.slice(at, die + 2))) first = at;
  return first;
}

/** Whether the words start with what dice may have after them: `adv`, `under 60`. */
export const followsDice = (words: readonly Word[]): boolean => followsSum(reach(words).join(' '));

/** Takes `2d6 + 1` off the front, however it is spaced, and gives it as it was typed. It goes on from `soFar`. */
export function takeDice(words: Word[], soFar = '', grammar?: Grammar): string {
  const texts = reach(words, grammar);
  const scanner = new Scanner([soFar, ...texts].join(' ').trim());
  readPlainDice(scanner, true);
  let left = scanner.at - (soFar ? soFar.length + 1 : 0);
  for (const text of texts) {
    if (left > 0) words.shift();
    left -= text.length + 1;
  }
  // This dash only sets the label off.
  if (words[0]?.plain === '-' && /^\p{L}/u.test(words[1]?.text ?? '')) words.shift();
  return scanner.source.slice(0, scanner.at);
}

export const isSides = (word: Word | undefined): boolean => /^\d+$/.test(word?.plain ?? '') && !word?.quoted;

/** With `numberIsDie`, 20 is a d20. Without it, a number alone is left to another part. */
export const diceSyntax = (numberIsDie: boolean): Syntax<string> => ({
  kind: 'bare',
  hint: 'DICE',
  takes: 'number',
  read({ words, soFar, grammar }) {
    const fits = soFar ? followsDice(words) : startsDice(words) || (numberIsDie && isSides(words[0]));
    return fits ? takeDice(words, soFar, grammar) : undefined;
  },
});
