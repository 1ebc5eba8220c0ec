import { notUnderstood } from '../../play/refusal.ts';
import type { Scope } from '../../play/scope.ts';
import { calledSo, quoted } from '../../text.ts';
import { keywordIn } from '../grammar.ts';
import type { Grammar, Syntax } from '../syntax.ts';
import { isCapitalised, refuseFlagInName } from '../typos.ts';
import { isNumber, joined, type Word, wordOf } from '../words.ts';

/** `+1`, or the sign of `- 1`. */
const startsChange = ([first, second]: readonly Word[]): boolean =>
  /^[+-]\d/.test(first?.plain ?? '') || (/^[+-]$/.test(first?.plain ?? '') && isNumber(second));

type Ends = (words: readonly Word[]) => boolean;

/** A keyword may be an ordinary word, as in "Eye of the Storm" and "the secret stair". It counts only where it must be one. */
function startsPart(words: readonly Word[], grammar: Grammar, alsoEnds?: Ends): boolean {
  const [word, ...rest] = words;
  if (!word || word.followedBy === '=' || (!word.quoted && alsoEnds?.(words))) return true;
  const keyword = keywordIn(word, grammar);
  if (keyword?.syntax.value) return isNumber(keyword.glued ?? rest[0]);
  if (keyword?.syntax.kind !== 'flag' || !startsPart(rest, grammar, alsoEnds)) return false;
  return isCapitalised(word) ? refuseFlagInName(word) : true;
}

function takeTitle(words: Word[], grammar: Grammar, alsoEnds?: Ends): Word[] {
  if (words[0]?.quoted && words[0].followedBy !== '=') return words.splice(0, 1);
  const taken: Word[] = [];
  while (!startsPart(words, grammar, alsoEnds)) taken.push(...words.splice(0, 1));
  return taken;
}

/** A name that may hold numbers and commas, and needs no quotes: `Room 13, after dark`. */
export const titleSyntax = (hint: string): Syntax<string> => ({
  kind: 'bare',
  hint,
  takes: 'name',
  read({ words, soFar, grammar }) {
    const taken = soFar === undefined ? takeTitle(words, grammar) : [];
    return taken.length ? joined(taken) : undefined;
  },
});

/** The same, up to a number with a sign: `Room 13 +1`. `known` are those that have a name already. */
export const clockNameSyntax = (known: (scope: Scope) => readonly { name: string }[]): Syntax<string> => ({
  ...titleSyntax('Name'),
  read({ words, soFar, grammar, scope }) {
    const taken = soFar === undefined ? takeTitle(words, grammar, startsChange) : [];
    const [last, whole] = [taken.at(-1), joined(taken)];
    if (!last) return undefined;
    if (last.quoted) return whole;
    const [, name, change = ''] = /^(.+?)([+−-]\d+)$/.exec(whole) ?? [];
    if (name && (change.startsWith('+') || calledSo(known(scope), name))) {
      words.unshift(wordOf(change));
      return name;
    }
    const [, filled, of] = /^(\d+)(?:\/(\d+))?$/.exec(last.plain) ?? [];
    if (!filled || taken.length === 1 || calledSo(known(scope), whole)) return whole;
    const isSettled = !of && words.some(({ plain }) => /\d/.test(plain));
    if (isSettled && !calledSo(known(scope), joined(taken.slice(0, -1)))) return whole;
    const meant = of ? `filled=${filled} of=${of}` : `+${filled} to move it, filled=${filled} or of=${filled}`;
    return notUnderstood(
      'ambiguous-name',
      `Is ${last.text} part of the name? If so, write ${quoted(whole)} in quotes. If not, write ${meant}.`,
    );
  },
});
