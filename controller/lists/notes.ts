import { inQuotes } from '../../engine/play/faults.ts';
import type { Answers, Question } from '../../wire/lists.ts';

/** The answer that takes each line as it stands. */
export const AS_TYPED = 'as-typed';

export interface Line {
  /** Counted from 1. */
  line: number;
  text: string;
}

export const cited = ({ line, text }: Line): string => `Line ${line}, ${inQuotes(text)},`;

/** What the GM is told about the reading of one list: what was left out, and where it could be read another way. */
export class Notes {
  /** By their ids. */
  readonly questions = new Map<string, Question>();
  readonly leftOut: Line[] = [];

  constructor(readonly answers: Answers) {}

  /** Gives the GM's answer, and until there is one the first option. Nothing is saved meanwhile. */
  ask(id: string, why: string, options: [value: string, label: string][]): string {
    return this.note(id, why, options, false);
  }

  /** Gives the first option, unless the GM has picked another. */
  offer(id: string, why: string, options: [value: string, label: string][]): string {
    return this.note(id, why, options, true);
  }

  /** A question that comes up again is asked only once. */
  private note(id: string, why: string, options: [string, string][], isSettled: boolean): string {
    const picked = options.find(([value]) => value === this.answers[id]);
    const [inForce = ''] = picked ?? options[0] ?? [];
    if (!this.questions.has(id)) {
      const answer = picked || isSettled ? inForce : null;
      this.questions.set(id, { id, why, options: options.map(([value, label]) => ({ value, label })), answer });
    }
    return inForce;
  }
}
