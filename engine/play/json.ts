export type Parts = Record<string, unknown>;

export const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/** What writing it as JSON and reading it back would give, several times faster. Every command makes a few. */
export function copyOf<T>(value: T): T {
  if (!hasParts(value)) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let at = 0; at < value.length; at++) items.push(copyOf(value[at]));
    return items as T;
  }
  const copy: Parts = {};
  for (const key in value) {
    const part = value[key];
    if (part !== undefined) copy[key] = copyOf(part);
  }
  return copy as T;
}

/** Whether two plain values say the same. A part that is `undefined` is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!hasParts(one) || !hasParts(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isSame(one[at], other[at])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in one) {
    const part = one[key];
    if (part === undefined) continue;
    if (!isSame(part, other[key])) return false;
    unmatched++;
  }
  for (const key in other) if (other[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** A copy of `fresh` that takes from `old` every part that says the same, so that `===` tells what has changed. */
export function keeping<T>(old: unknown, fresh: T): T {
  if (isSame(old, fresh)) return old as T;
  if (!hasParts(old) || !hasParts(fresh)) return copyOf(fresh);
  if (Array.isArray(fresh)) return fresh.map((item, at) => keeping(old[at], item)) as T;
  const kept: Parts = {};
  for (const key in fresh) {
    if (fresh[key] !== undefined) kept[key] = keeping(old[key], fresh[key]);
  }
  return kept as T;
}
