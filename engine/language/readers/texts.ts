import { notUnderstood } from '../../play/refusal.ts';
import { quoted } from '../../text.ts';
import { isFlag, keywordIn, takesAny } from '../grammar.ts';
import type { Grammar, Syntax } from '../syntax.ts';
import { isCapitalised, refuseFlagInName } from '../typos.ts';
import { isNumber, joined, type Word } from '../words.ts';
import { valued } from './keywords.ts';
import { pairLength } from './numbers.ts';

/** In `marks=possessed secret`, a flag that passed for text would play in public what was meant to be secret. */
function refuseFlagAtEnd(taken: Word[], name: string, grammar: Grammar): void {
  const flag = taken.find(
    (word, at) => at > 0 && isFlag(word, grammar) && (!taken[at + 1] || keywordIn(taken[at + 1], grammar)),
  );
  if (!flag) return;
  notUnderstood(
    'flag-in-label',
    `Is "${flag.text}" part of the ${name}? If so, put it all in quotes: ${name}="${joined(taken)}". If not, write ${flag.text} before ${name}=.`,
  );
}

/** `note="two words"`. Without quotes, it runs to the next part that is written with `=`. */
export const textSyntax = (aliases?: readonly string[]): Syntax<string> =>
  valued('"…"', aliases, ({ words, name, grammar }) => {
    const end = words[0]?.quoted ? 1 : words.findIndex(({ followedBy }) => followedBy === '=');
    const taken = words.splice(0, end < 0 ? words.length : end);
    if (!taken.length) notUnderstood('missing-value', `${name} needs some text after it.`);
    refuseFlagAtEnd(taken, name, grammar);
    return joined(taken);
  });

/** In `add Ann lock picking 4`, only capitals could tell where the name ends. */
function refuseNameIntoPair(name: Word[], [next, number]: Word[], grammar: Grammar): void {
  const [first, last] = [name[0], name.at(-1)];
  if (!first || !last || first === last || last.followedBy || !next || next.quoted || !isNumber(number)) return;
  const trailsOff = isCapitalised(first) && /^\p{Ll}/u.test(last.text);
  const looksAlike = isCapitalised(last) === isCapitalised(next);
  const isSpaced = next.followedBy !== '=';
  if (!(keywordIn(next, grammar) ? trailsOff && isSpaced : trailsOff || (looksAlike && isSpaced))) return;
  const asPair = `${joined(name.slice(0, -1))} ${quoted(joined([last, next]))} ${number.text}`;
  notUnderstood(
    'ambiguous-name',
    `Is ${last.text} part of the name? If so, write ${quoted(joined(name))} ${next.text} ${number.text}. If not, write ${asPair}.`,
  );
}

/** The name of someone or something new. It runs to the next keyword. */
export const newNameSyntax = (hint: string): Syntax<string> => ({
  kind: 'bare',
  hint,
  takes: 'name',
  read({ words, soFar, grammar }) {
    if (soFar !== undefined || words[0]?.followedBy === '=') return undefined;
    if (words[0]?.quoted) return words.shift()?.text;
    const pairs = takesAny(grammar, 'pairs');
    if (pairs && pairLength(words) === 2) return undefined;
    const taken = words.splice(0, 1);
    for (let next = words[0]; next && !taken.at(-1)?.followedBy; next = words[0]) {
      if (isCapitalised(next) && isFlag(next, grammar)) refuseFlagInName(next);
      if (next.quoted || next.followedBy === '=' || isNumber(next) || keywordIn(words[0], grammar)) break;
      if (pairs && pairLength(words)) break;
      taken.push(...words.splice(0, 1));
    }
    if (pairs) refuseNameIntoPair(taken, words, grammar);
    return joined(taken);
  },
});

/** Everything from the first unknown word, or `label="…"`. */
export const labelSyntax = (hint: string): Syntax<string> => ({
  kind: 'label',
  hint,
  read: ({ words }) => joined(words),
});

/** What an unquoted label says that matches a pattern, in lower case. The label stays in the move as well. */
export const matchSyntax = (pattern: RegExp): Syntax<string> => ({
  kind: 'in-label',
  readsWholeLabel: /^\^.*\$$/.test(pattern.source),
  read: ({ words }) => pattern.exec(joined(words.filter((word) => !word.quoted)).toLowerCase())?.[0],
});
