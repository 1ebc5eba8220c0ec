/** What a job is for: playing an entry's beats, or showing the view after it. */
interface Purpose {
  kind: 'beat' | 'view';
  seq: number;
}

interface Job {
  at: number;
  purpose: Purpose;
  work: () => void;
}

/** Does things at their time and in order, on one timer. Jobs due at the same time go in the order given. */
export class JobQueue {
  private jobs: Job[] = [];
  private skipped = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly afterRun: () => void) {}

  get empty(): boolean {
    return this.jobs.length === 0;
  }

  now(): number {
    return performance.now() + this.skipped;
  }

  /** Puts the clock forward. */
  skip(milliseconds: number): void {
    this.skipped += milliseconds;
  }

  /** `at` is on the clock of `now`. */
  add(at: number, purpose: Purpose, work: () => void): void {
    const later = this.jobs.findIndex((job) => job.at > at);
    this.jobs.splice(later < 0 ? this.jobs.length : later, 0, { at, purpose, work });
  }

  /** Does all that is due, and waits for the rest. */
  run(): void {
    clearTimeout(this.timer);
    while (this.jobs[0] && this.jobs[0].at <= this.now()) {
      try {
        this.jobs.shift()?.work();
      } catch (error) {
        // One beat that cannot be drawn must not hold up the show. OBS logs this, and the stream sees nothing.
        console.error(error);
      }
    }
    if (this.jobs[0]) this.timer = setTimeout(() => this.run(), Math.ceil(this.jobs[0].at - this.now()));
    this.afterRun();
  }

  cancel(unwanted: (purpose: Purpose) => boolean): void {
    this.jobs = this.jobs.filter(({ purpose }) => !unwanted(purpose));
  }

  /** Makes every job due. */
  hurry(): void {
    for (const job of this.jobs) job.at = 0;
  }

  clear(): void {
    this.jobs = [];
  }
}
