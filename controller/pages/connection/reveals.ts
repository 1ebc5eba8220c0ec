interface Waiting {
  work: () => void;
  timer: ReturnType<typeof setTimeout>;
}

/** Holds each change back until its reveal, and keeps them in order: one that is due takes all before it along. */
export class Reveals {
  private waiting: Waiting[] = [];

  add(delay: number, work: () => void): void {
    const added: Waiting = { work, timer: setTimeout(() => this.runThrough(added), delay) };
    this.waiting.push(added);
  }

  /** Makes every change now. */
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
