import { inQuotes } from '../../engine/play/faults.ts';
import { endsSentence, startsSmall, unwrapped } from './lines.ts';
import type { Line, Notes } from './notes.ts';

const LITTLE_WORD = /^(?:a|an|and|at|by|for|from|in|of|on|or|the|to|with)$/;

const isTitleWord = (word: string): boolean => /^\p{Lu}/u.test(word) || LITTLE_WORD.test(word);

const isTitle = (text: string): boolean => text.length <= 40 && text.split(/\s+/).every(isTitleWord);

/** A name's words have capitals, and so has the first word of the sentence after it. */
function wordsInName(words: string[]): number {
  let count = words.findIndex((word) => !isTitleWord(word));
  const dropLittleWords = (): void => {
    while (count > 1 && LITTLE_WORD.test(`${words[count - 1]}`)) count--;
  };
  dropLittleWords();
  if (startsSmall(words[count] ?? '')) count--;
  dropLittleWords();
  return Math.max(1, count);
}

/** Splits a row that was pasted with no columns into its name and what it does. */
export function nameAndEffect(lines: readonly [Line, ...Line[]], notes: Notes): [name: string, effect: string] {
  const text = unwrapped(lines, notes);
  const [, name = '', mark, effect = ''] = /^(.{1,40}?)(:\s|\s[-–—]\s|—|\t|\s\s|\.\s)\s*(.*)$/s.exec(text) ?? [];
  if (mark && (!mark.startsWith('.') || isTitle(name))) return [name, effect];
  const [first, ...rest] = lines.filter((line) => line.text);
  if (first && isTitle(first.text) && !startsSmall(rest[0]?.text ?? '')) return [first.text, unwrapped(rest, notes)];
  const words = text.split(/\s+/);
  if (words.length <= 3 && !endsSentence(text)) return [text, ''];
  const count = wordsInName(words);
  const guess = words.slice(0, count).join(' ');
  const why = `Nothing in line ${lines[0].line} shows where its name ends. By its capitals, the name is ${inQuotes(guess)}.`;
  const answer = notes.ask('names', why, [
    ['capitals', 'Go by the capitals'],
    ['none', 'I will type the names'],
  ]);
  return answer === 'capitals' ? [guess, words.slice(count).join(' ')] : ['', text];
}
