import { hasParts, type Parts } from '../json.ts';

/** Notes what is read of one object, and of its parts, through a stand-in for it. */
export class Reads implements ProxyHandler<Parts> {
  readonly standIn: Parts;
  private readonly parts = new Map<string, Reads | undefined>();
  /** Its keys were listed, so any change to it counts. */
  private whole = false;

  /** `known` gives each object one stand-in, so that `===` tells the same of them as of the objects. */
  constructor(
    value: object,
    private readonly known = new Map<object, Reads>(),
  ) {
    this.standIn = new Proxy(value as Parts, this);
    known.set(value, this);
    // Whoever compares two of them has asked which they are.
    if ('id' in value) this.parts.set('id', undefined);
  }

  get(target: Parts, key: string): unknown {
    const value = target[key];
    if (typeof value === 'function' && Array.isArray(target)) return value;
    const inner = hasParts(value) ? (this.known.get(value) ?? new Reads(value, this.known)) : undefined;
    this.parts.set(key, inner);
    return inner?.standIn ?? value;
  }

  has(target: Parts, key: string): boolean {
    // An array has no gaps, so its length says it all.
    if (!Array.isArray(target)) this.get(target, key);
    return key in target;
  }

  ownKeys(target: Parts): (string | symbol)[] {
    this.whole = true;
    return Reflect.ownKeys(target);
  }

  getOwnPropertyDescriptor(target: Parts, key: string): PropertyDescriptor | undefined {
    this.whole = true;
    return Reflect.getOwnPropertyDescriptor(target, key);
  }

  /** Whether the same reading of `now` would find all that it found in `then`. */
  agree(then: unknown, now: unknown): boolean {
    if (then === now) return true;
    if (this.whole || !hasParts(then) || !hasParts(now) || Array.isArray(then) !== Array.isArray(now)) return false;
    for (const [key, inner] of this.parts) {
      if (then[key] !== now[key] && !inner?.agree(then[key], now[key])) return false;
    }
    return true;
  }
}
