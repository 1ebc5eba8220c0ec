/** When each key was last noted. The oldest are forgotten, so a raid cannot make it grow. */
export class Recent {
  private newer = new Map<string, number>();
  private older = new Map<string, number>();

  /** At least `capacity` keys are remembered, and at most twice as many. */
  constructor(private readonly capacity: number) {}

  note(key: string): void {
    if (this.newer.size >= this.capacity) [this.older, this.newer] = [this.newer, new Map()];
    // A key cut from a chat frame would keep the whole frame alive; a clone does not.
    this.newer.set(structuredClone(key), performance.now());
  }

  /** The milliseconds since the key was noted, or Infinity if it is not known. */
  age(key: string): number {
    const at = this.newer.get(key) ?? this.older.get(key);
    return at === undefined ? Number.POSITIVE_INFINITY : performance.now() - at;
  }

  /** Notes the key and says yes, unless it was noted within `span` milliseconds. */
  firstIn(span: number, key: string): boolean {
    if (this.age(key) < span) return false;
    this.note(key);
    return true;
  }
}
