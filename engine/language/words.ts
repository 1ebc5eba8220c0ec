import { inOrdinarySigns } from '../dice/scanner.ts';
import { notUnderstood } from '../play/refusal.ts';
import { fold } from '../text.ts';

export interface Word {
  /** As typed, without its quotes. */
  text: string;
  /** For comparing with keywords and numbers: lower case, in ordinary letters, digits and signs. */
  plain: string;
  /** What is looked up among a command's keywords. Empty for a quotation, unless = follows it. */
  key: string;
  quoted: boolean;
  /** What was typed right after it. */
  followedBy: '' | '=' | ',';
}

const DOUBLE = '"“”„‟«»＂「」『』″';
const SINGLE = "'‘’‚‛‹›`´＇";
const BREAK = /[ ,，、;=＝]/;
/** The `=` of `<=` and `>=` is part of its word. */
const BARE = /(?:[^ ,，、;=＝]|(?<=[<>＜＞])[=＝])+/y;
const GAP = /[ ,，、;=＝]*/y;

/** Where a quotation that opens at `from` closes, or -1. A mark inside a word is an apostrophe. */
function closing(source: string, from: number, marks: string): number {
  for (let at = from + 1; at < source.length; at++) {
    if (source[at] === '\\' && source[from] === '"') at++;
    else if (marks.includes(source.charAt(at)) && BREAK.test(source[at + 1] ?? ' ')) return at;
  }
  return -1;
}

function quotation(source: string, from: number): { text: string; end: number } | undefined {
  const mark = source.charAt(from);
  const family = DOUBLE.includes(mark) ? DOUBLE : SINGLE.includes(mark) && SINGLE;
  if (!family) return undefined;
  // Phones curl one end and not the other, but a straight pair may hold curly ones.
  const straight = mark === '"' ? closing(source, from, mark) : -1;
  const end = straight < 0 ? closing(source, from, family) : straight;
  if (end >= 0) {
    const text = source.slice(from + 1, end);
    return { text: (mark === '"' ? text.replace(/\\(["\\])/g, '$1') : text).trim(), end: end + 1 };
  }
  if (family === DOUBLE) notUnderstood('open-quote', `The quotation ${source.slice(from, from + 30)} is never closed.`);
  return undefined;
}

function matchAt(pattern: RegExp, source: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? '';
}

export function wordOf(text: string, followedBy: Word['followedBy'] = '', quoted = false): Word {
  const plain = inOrdinarySigns(text).toLowerCase();
  // In `-boon`, the sign must not be lost.
  const key = (quoted && followedBy !== '=') || /^-\p{L}/u.test(plain) ? '' : fold(plain.replace(/[:!?]+$/, ''));
  return { text, plain, key, quoted, followedBy };
}

/** Splits clean text into words and quotations. */
export function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  for (let at = matchAt(GAP, source, 0).length; at < source.length; ) {
    const quoted = quotation(source, at);
    const text = quoted?.text ?? matchAt(BARE, source, at);
    at = quoted?.end ?? at + text.length;
    const gap = matchAt(GAP, source, at);
    at += gap.length;
    const followedBy = /[=＝]/.test(gap) ? '=' : gap.trim() ? ',' : '';
    words.push(wordOf(text, followedBy, Boolean(quoted)));
  }
  return words;
}

export const isNumber = (word: Word | undefined): word is Word => word !== undefined && /^[+-]?\d+$/.test(word.plain);

/** Words put together again. */
export const joined = (words: readonly Word[]): string =>
  words.map(({ text, followedBy }, at) => (at < words.length - 1 ? text + followedBy : text)).join(' ');

/** Whether it is one of these little words, and neither quoted nor a keyword with its `=`. */
export const isOneOf = (word: Word | undefined, among: readonly string[] = []): boolean =>
  word !== undefined && !word.quoted && word.followedBy !== '=' && among.includes(word.plain);
