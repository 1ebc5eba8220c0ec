import { notUnderstood } from '../play/refusal.ts';

/** In ordinary letters, digits and signs. A raised or fractional digit stays as it is, so that `d6²` is no d62. */
export const inOrdinarySigns = (text: string): string =>
  text
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[≤⩽]/g, '<=')
    .replace(/[≥⩾]/g, '>=');

/** Goes through typed dice from left to right. Its patterns are sticky. */
export class Scanner {
  at = 0;

  constructor(readonly source: string) {}

  get rest(): string {
    return this.source.slice(this.at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  broken(): never {
    const rest = this.rest.trim().slice(0, 20);
    if (!rest) notUnderstood('bad-dice', `The sum ${this.source} is unfinished.`);
    return notUnderstood(
      'bad-dice',
      `The dice make no sense from "${rest}" on. Write them like 2d6+1, 4d6kh3, 4d6r1, d6!, 6d10>=7, d20+5 adv or d100 under 60.`,
    );
  }
}
