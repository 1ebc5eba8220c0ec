import { z } from 'zod';
import { idSyntax } from '../language/readers/keywords.ts';
import { labelSyntax, matchSyntax, newNameSyntax, textSyntax } from '../language/readers/texts.ts';
import type { Syntax } from '../language/syntax.ts';
import { LIMITS } from '../limits.ts';
import { MEDIA_ID } from '../play/handouts.ts';
import { notUnderstood, withinLength } from '../play/refusal.ts';
import { cleanLines } from '../text.ts';
import { anyText, type Declared, type Part } from './part.ts';

type DeclaredText = Declared & { placeholder?: string };

const textPart = (syntax: Syntax<string>, { label, extra, placeholder }: DeclaredText): Part<string | undefined> => ({
  schema: anyText,
  holds: 'text',
  resolve: (arg) => arg,
  absent: () => undefined,
  syntax,
  picker: { kind: 'text', label, extra, placeholder },
});

/** Text after a keyword: `note="two words"`. */
export const text = (longest: number, declared: DeclaredText = {}): Part<string | undefined> => ({
  ...textPart(textSyntax(declared.aliases), declared),
  holds: `text of up to ${longest} characters`,
  resolve: (arg, _scope, name) => withinLength(arg, name, longest),
});

/** Text after a keyword that keeps its lines, which only a move can have. */
export const longText = (longest: number, declared: DeclaredText = {}): Part<string | undefined> => ({
  ...text(longest, declared),
  // What is far too long is refused before it is tidied.
  schema: z
    .string()
    .max(longest * 4)
    .transform(cleanLines),
  picker: { kind: 'text', long: longest, label: declared.label, placeholder: declared.placeholder },
});

/** A stored picture: `picture=ID`. Only the controller can tell whether there is one with that id. */
export const picture = ({ label }: Declared = {}): Part<string | undefined> => ({
  ...id(),
  holds: 'the id of a stored picture',
  resolve(arg) {
    const given = arg.toLowerCase();
    if (given && !MEDIA_ID.test(given)) notUnderstood('unknown-media', 'No picture has that id. Send the file again.');
    return given || undefined;
  },
  picker: { kind: 'picture', label },
});

/** The name of someone or something new. */
export const newName = (hint = 'Name', declared: DeclaredText = {}): Part<string | undefined> =>
  textPart(newNameSyntax(hint), { label: 'Name', ...declared });

/** What a roll is for. */
export const label = ({ hint = 'label', ...declared }: DeclaredText & { hint?: string } = {}): Part<string> => ({
  ...textPart(labelSyntax(hint), { label: 'What for', ...declared }),
  holds: `text of up to ${LIMITS.labelLength} characters`,
  resolve: (arg, _scope, name) => withinLength(arg, name, LIMITS.labelLength),
  absent: () => '',
});

/** What a typed label says that matches a pattern, in lower case. A label that is sent in a move is only a label. */
export const matchInLabel = (pattern: RegExp): Part<string | undefined> => ({
  ...textPart(matchSyntax(pattern), {}),
  unlisted: true,
});

/** A typed label once more, so that a rule can refuse it as a misspelt name. The entry's move does not keep it. */
export const strayWords = (): Part<string | undefined> => ({
  ...textPart({ ...labelSyntax(''), kind: 'in-label' }, {}),
  keep: () => undefined,
  unlisted: true,
});

/** An id that a button sends: `prompt=12-1`. */
export const id = (): Part<string | undefined> => ({ ...textPart(idSyntax(), {}), holds: 'an id' });
