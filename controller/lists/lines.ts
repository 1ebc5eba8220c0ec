import type { Line, Notes } from './notes.ts';

export const isComment = (text: string): boolean => /^(?:#+\s|\/\/)|^[-=_*~]{3,}$/.test(text);

export const endsSentence = (text: string): boolean => /[.!?…。！？]["'”’»)\]]?$/.test(text.slice(-2));

export const startsSmall = (text: string): boolean => /^\p{Ll}/u.test(text);

/** A line this long may have been broken at the edge of its column. */
export const isLong = (text: string): boolean => text.length >= 30;

/** The lines that are not blank. */
export const linesIn = (text: string): Line[] =>
  text
    .split('\n')
    .map((each, at) => ({ line: at + 1, text: each.trim() }))
    .filter((each) => each.text);

export function withoutComments<T extends Line>(lines: T[], notes: Notes): T[] {
  notes.leftOut.push(...lines.filter(({ text }) => isComment(text)));
  return lines.filter(({ text }) => !isComment(text));
}

/** Makes one text of the lines that it was wrapped into. A PDF also gives "fi" and its like as one character. */
export function unwrapped(lines: readonly Line[], notes: Notes): string {
  const pieces = lines.map(({ line, text }, at) => {
    if (text.endsWith('\u00ad')) return text.slice(0, -1);
    if (!/\p{L}-$/u.test(text.slice(-2)) || !startsSmall(lines[at + 1]?.text ?? '')) return `${text} `;
    const why = `Line ${line} ends in a hyphen, which may only be there because a word was split.`;
    const answer = notes.ask('hyphens', why, [
      ['drop', 'Drop such hyphens'],
      ['keep', 'Keep them'],
    ]);
    return answer === 'drop' ? text.slice(0, -1) : text;
  });
  return pieces
    .join('')
    .trim()
    .replace(/[\ufb00-\ufb06]/g, (letters) => letters.normalize('NFKC'));
}
