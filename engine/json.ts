type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/** What writing it as JSON and reading it back would give, several times faster. Every command makes a few. */
export function copyOf<T>(value: T): T {
  if (!hasParts(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy: Parts = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  }
  return copy as T;
}

/** Whether two plain values say the same. A part that is `undefined` is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!hasParts(one) || !hasParts(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, at) => isSame(item, other[at]));
  }
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && one[key] === undefined) return false;
  return true;
}
