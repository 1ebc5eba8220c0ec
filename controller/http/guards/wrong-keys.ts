import { setTimeout } from 'node:timers/promises';
import { Problem } from '../../problem.ts';

const ANSWERED_AT_ONCE = 5;
const STEP_MS = 100;
const LONGEST_MS = 2000;
const FORGET_AFTER_MS = 60_000;
const MOST_WAITING = 100;

/**
 * Slows the answer to a wrong key. It counts all callers together, since a tunnel gives them one address.
 * A right key is never slowed.
 */
export class WrongKeys {
  private count = 0;
  private lastAt = 0;
  private waiting = 0;

  async refusal(): Promise<Problem> {
    if (this.waiting >= MOST_WAITING) return new Problem(429, 'too-fast', 'Too many wrong keys are being tried.');
    const now = performance.now();
    this.count = now - this.lastAt > FORGET_AFTER_MS ? 1 : this.count + 1;
    this.lastAt = now;
    if (this.count > ANSWERED_AT_ONCE) {
      this.waiting++;
      await setTimeout(Math.min(LONGEST_MS, (this.count - ANSWERED_AT_ONCE) * STEP_MS), undefined, { ref: false });
      this.waiting--;
    }
    return new Problem(401, 'bad-key', 'That key is not known here. Ask the GM for a new link.');
  }
}
