import { notUnderstood, orRefused } from '../../play/refusal.ts';
import type { Among, Scope } from '../../play/scope.ts';
import type { Character } from '../../play/state.ts';
import { WHOLE_TABLE } from '../../screen/handouts.ts';
import { quoted } from '../../text.ts';
import { keywordIn } from '../grammar.ts';
import type { Reading, Syntax } from '../syntax.ts';
import { isOneOf, joined, type Word } from '../words.ts';
import { ALL, nobodyCalled, takeName } from './names.ts';

export const EVERY_PLAYER = [WHOLE_TABLE, ALL, 'everyone'];

/** Takes a name off the front, or the word for the whole table. */
function takeRecipient(words: Word[], { state }: Scope): string | undefined {
  const [first, ...rest] = words;
  const named = takeName(words, state.characters);
  if (named && first?.text === WHOLE_TABLE && !first.quoted && words.length === rest.length) {
    notUnderstood(
      'ambiguous-name',
      `Is that ${named.name}, or the whole table? Write to=${quoted(named.name)}, or to=${ALL}.`,
    );
  }
  if (named) return named.id;
  const at = isOneOf(first, ['the']) ? 1 : 0;
  if (!isOneOf(words[at], EVERY_PLAYER)) return undefined;
  words.splice(0, at + 1);
  return WHOLE_TABLE;
}

function takeRecipients(among: Among<Character>, { words, scope, name, grammar }: Reading<string[]>): string[] {
  const found: string[] = [];
  for (let isDue = true; words[0]; ) {
    const before = [...words];
    const typed = words[0];
    // A character may be called Secret, and still the word alone is the flag.
    if (typed.followedBy === '=' || (!isDue && keywordIn(typed, grammar))) break;
    const recipient = takeRecipient(words, scope);
    if (!recipient) return isDue && !(found.length && typed.quoted) ? nobodyCalled(typed.text, among, scope) : found;
    found.push(recipient);
    isDue = before.at(-words.length - 1)?.followedBy === ',' && !keywordIn(words[0], grammar);
    if (isOneOf(words[0], ['and', '&'])) isDue = Boolean(words.shift());
  }
  return found.length ? found : notUnderstood('missing-value', `${name} needs a name after it, or ${WHOLE_TABLE}.`);
}

/** `to=Ann,Bo`, `to=Ann Bo`, `to=Ann to=Bo` or `to=table` */
export const recipientsSyntax = (among: Among<Character>): Syntax<string[]> => ({
  kind: 'value',
  hint: `Name…|${WHOLE_TABLE}`,
  read: (reading) => [...(reading.soFar ?? []), ...takeRecipients(among, reading)],
});

/** In `handout The key to Ann`, words that passed for the title would put on stream what was meant for one player. */
function refuseRecipientAtEnd(taken: Word[], scope: Scope): void {
  const at = taken.map((word) => isOneOf(word, ['to'])).lastIndexOf(true);
  if (at < 0 || !orRefused(() => takeRecipient(taken.slice(at + 1), scope))) return;
  const names = joined(taken.slice(at + 1));
  notUnderstood(
    'ambiguous-name',
    `Is it for ${names} alone? If so, write to=${names}. If not, put it all in quotes: ${quoted(joined(taken))}.`,
  );
}

/** The same syntax for a title or a text, which takes no words that may have been meant for `to`. */
export const besideRecipients = (syntax: Syntax<string>): Syntax<string> => ({
  ...syntax,
  read(reading) {
    const before = [...reading.words];
    const value = syntax.read(reading);
    const taken = syntax.kind === 'label' ? before : before.slice(0, before.length - reading.words.length);
    const [first, stray] = taken;
    if (first?.quoted && stray) {
      notUnderstood('unknown-word', `What does ${stray.text} mean here? Text follows text=, and players follow to=.`);
    }
    refuseRecipientAtEnd(taken, reading.scope);
    return value;
  },
});
