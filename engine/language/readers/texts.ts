import { notUnderstood } from '../../play/refusal.ts';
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
    return joined(taken);
  },
});

/** Everything from the first unknown word, or `label="…"`. */
export const labelSyntax = (hint: string): Syntax<string> => ({
  kind: 'label',
  hint,
  read: ({ words }) => joined(words),
});

/** What a label says that matches a pattern, in lower case. The label stays in the move as well. */
export const matchSyntax = (pattern: RegExp): Syntax<string> => ({
  kind: 'in-label',
  read: ({ words }) => pattern.exec(joined(words).toLowerCase())?.[0],
});
