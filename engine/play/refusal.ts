import type { CommandInput } from '../screen/move.ts';
import { isLongerThan, withSingleStops } from '../text.ts';

/** 400 not understood, 403 not yours, 409 not now, 413 too large. */
type RefusalStatus = 400 | 403 | 409 | 413;

export interface Refused {
  ok: false;
  status: RefusalStatus;
  /** `part` is the key of the move's part that is at fault, where the message calls it by its label. */
  error: { code: string; message: string; part?: string };
  /** Advice that shows a command's syntax. It is kept out of the message, which a form may show. */
  howToType?: string;
}

/** Thrown inside a rule, so that it reads straight down, and turned into a value at the engine's edge. */
export class Refusal {
  readonly refused: Refused;

  constructor(status: RefusalStatus, code: string, message: string, howToType?: string) {
    this.refused = {
      ok: false,
      status,
      error: { code, message: withSingleStops(message) },
      ...(howToType && { howToType }),
    };
  }
}

export function notUnderstood(code: string, message: string, howToType?: string): never {
  throw new Refusal(400, code, message, howToType);
}

export function badPart(part: string, message: string): never {
  const refusal = new Refusal(400, 'bad-part', message);
  refusal.refused.error.part = part;
  throw refusal;
}

export function notYours(code: string, message: string, howToType?: string): never {
  throw new Refusal(403, code, message, howToType);
}

export function notNow(code: string, message: string, howToType?: string): never {
  throw new Refusal(409, code, message, howToType);
}

export function orRefused<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.refused;
    throw thrown;
  }
}

/** The refusal as its sender gets it: only someone who typed a command is told how to type one. */
export function wordedFor(input: CommandInput, { howToType, ...refused }: Refused): Refused {
  if (!howToType || 'move' in input) return refused;
  return { ...refused, error: { ...refused.error, message: `${refused.error.message} ${howToType}` } };
}

export function withinLength(value: string, name: string, longest: number): string {
  if (isLongerThan(longest, value)) notUnderstood('too-long', `${name} may be at most ${longest} characters long.`);
  return value;
}
