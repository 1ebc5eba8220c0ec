interface Waiting {
  work: () => void;
  at: number;
  timer: ReturnType<typeof setTimeout>;
}

/** Holds each change back until its reveal. To keep them in order, a change that is due runs all earlier ones first. */
export class Reveals {
  private waiting: Waiting[] = [];

  add(delay: number, work: () => void): void {
    const added: Waiting = {
      work,
      at: performance.now() + delay,
      timer: setTimeout(() => this.runThrough(added), delay),
    };
    this.waiting.push(added);
  }

  /** Brings every waiting change forward by this many milliseconds. */
  hurry(by: number): void {
    const earlier = [...this.waiting];
    this.clear();
    for (const { at, work } of earlier) this.add(at - by - performance.now(), work);
  }

  /** Runs every waiting change at once. */
  flush(): void {
    const last = this.waiting.at(-1);
    if (last) this.runThrough(last);
  }

  clear(): void {
    for (const { timer } of this.waiting.splice(0)) clearTimeout(timer);
  }

  private runThrough(last: Waiting): void {
    for (const { timer, work } of this.waiting.splice(0, this.waiting.indexOf(last) + 1)) {
      clearTimeout(timer);
      work();
    }
  }
}
