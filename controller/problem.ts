import type { ZodType, z } from 'zod';
import type { Failure } from '../wire/messages.ts';

/** Something that we can explain to whoever asked. Any other error is a fault of ours. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const cutShort = (): Problem => new Problem(400, 'cut-short', 'The request was cut short.');

export function failureOf(thrown: unknown): Failure & { status: number } {
  if (thrown instanceof Problem) {
    return { ok: false, status: thrown.status, error: { code: thrown.code, message: thrown.message } };
  }
  console.error(thrown);
  const message = 'Doomcast hit a fault of its own, and nothing was changed. Its terminal window has the details.';
  return { ok: false, status: 500, error: { code: 'fault', message } };
}

/** Runs the work. If it fails, the fault is printed and the caller goes on. */
export function catchAndLog(work: () => unknown): unknown {
  const report = (thrown: unknown): void => console.error(thrown instanceof Problem ? thrown.message : thrown);
  try {
    const result = work();
    return result instanceof Promise ? result.catch(report) : result;
  } catch (thrown) {
    return report(thrown);
  }
}

/** A path within a value, as a refusal names it: `entries[3].at`. */
export const placeOf = (path: readonly PropertyKey[], within = ''): string =>
  [within, ...path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))]
    .join('')
    .replace(/^\./, '');

export const faultAt = (place: string, message: string): Problem =>
  new Problem(400, 'invalid', place ? `At ${place}: ${message}` : message);

/** Names the first fault that a schema found, and its place. */
export const firstFault = ({ issues: [issue] }: z.core.$ZodError, within = ''): Problem =>
  faultAt(placeOf(issue?.path ?? [], within), `${issue?.message}`);

/** Finding every fault of a large file takes long. Zod has no documented way to stop at the first and name it. */
const FIRST_FAULT_ONLY: object = { abortEarly: true };

/** Refuses a faulty value whole, naming the place. */
export function checked<T>(schema: ZodType<T>, value: unknown, within = ''): T {
  const result = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (result.success) return result.data;
  throw firstFault(result.error, within);
}
