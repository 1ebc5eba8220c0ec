import type { Usage } from '../../../../engine/screen/usage.ts';
import { fold, quoted } from '../../../../engine/text.ts';

interface Completion {
  word: string;
  about?: string;
  /** What the whole line becomes when this completion is accepted. */
  line: string;
}

const MOST_COMPLETIONS = 8;

/** The command that a line begins with. */
export function usageOf(line: string, commands: Usage[]): Usage | undefined {
  const [first = ''] = line.trim().replace(/^[!/]/, '').toLowerCase().split(/\s/);
  return commands.find(({ name, aliases }) => name === first || aliases.includes(first));
}

/** The ways to finish a line's last word: as a command, as one of its keywords, or as someone's name. */
export function completions(line: string, commands: Usage[], names: string[]): Completion[] {
  const typed = /[^\s=!/]*$/.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - typed.length);
  if (!fold(typed)) return [];
  const starts = (word: string): boolean => fold(word).startsWith(fold(typed)) && word !== typed;
  const lineWith = (word: string): string => `${before}${word}${word.endsWith('=') ? '' : ' '}`;
  if (!/[^\s!/]/.test(before)) {
    return commands
      .filter(({ name }) => starts(name))
      .map(({ name, about }) => ({ word: name, about, line: lineWith(name) }))
      .slice(0, MOST_COMPLETIONS);
  }
  const keywords = before.endsWith('=') ? [] : (usageOf(line, commands)?.words ?? []);
  return [
    ...names.filter(starts).map((name) => ({ word: name, line: lineWith(/[\s"]/.test(name) ? quoted(name) : name) })),
    ...keywords.filter(starts).map((word) => ({ word, line: lineWith(word) })),
  ].slice(0, MOST_COMPLETIONS);
}
