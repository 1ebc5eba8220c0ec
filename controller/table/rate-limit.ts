import { Problem } from '../problem.ts';

/** Allows each name at most so many actions in any window of time. */
export class RateLimit {
  private readonly times = new Map<string, number[]>();

  constructor(
    readonly most: number,
    readonly windowMs: number,
  ) {}

  /** Counts this one, unless it is one too many. */
  allows(name: string): boolean {
    const now = performance.now();
    const recent = (this.times.get(name) ?? []).filter((time) => now - time < this.windowMs);
    if (recent.length >= this.most) return false;
    this.times.set(name, [...recent, now]);
    return true;
  }

  refusal(who: string, what: string): Problem {
    const limit = `${this.most} ${what} in ${this.windowMs / 1000} seconds`;
    return new Problem(429, 'too-fast', `Too fast: ${who} may send ${limit}. Wait a moment.`);
  }
}
