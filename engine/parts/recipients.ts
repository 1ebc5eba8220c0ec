import { EVERY_PLAYER, recipientsSyntax } from '../language/readers/recipients.ts';
import { badPart } from '../play/refusal.ts';
import type { Among } from '../play/scope.ts';
import type { Character } from '../play/state.ts';
import { WHOLE_TABLE } from '../screen/handouts.ts';
import { calledSo, fold } from '../text.ts';
import { one } from './names.ts';
import { anyText, listOf, type Part } from './part.ts';

export type Recipients = Character[] | typeof WHOLE_TABLE;

/** Some characters' players, or the whole table. A character who is called "table" is reached by their id. */
export const recipients = (among: Among<Character>): Part<Recipients | undefined, string[]> => ({
  schema: listOf(anyText),
  holds: `a list, each a character, or \`${WHOLE_TABLE}\``,
  resolve(args, scope, name) {
    // An empty list must not count as none given, which means everyone.
    if (!args.length) badPart('to', `${name} needs at least one character, or the whole table.`);
    const isTable = (arg: string): boolean =>
      arg === WHOLE_TABLE || (EVERY_PLAYER.includes(fold(arg)) && !calledSo(among.of(scope), arg));
    const named = args.filter((arg) => !isTable(arg)).flatMap((arg) => one(among).resolve(arg, scope, name) ?? []);
    return args.some(isTable) ? WHOLE_TABLE : [...new Set(named)];
  },
  keep: (found) => (found === WHOLE_TABLE ? [WHOLE_TABLE] : found.map(({ id }) => id)),
  absent: () => undefined,
  syntax: recipientsSyntax(among),
  picker: { kind: 'choice', options: [], several: true, label: 'Who gets it' },
});
