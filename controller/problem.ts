import type { ZodType } from 'zod';
import { IN_PLAIN_WORDS, MOST_FAULTS } from '../engine/play/faults.ts';
import type { Refused } from '../engine/play/refusal.ts';
import { withSingleStops } from '../engine/text.ts';
import type { Failure } from '../wire/messages.ts';
import { type Fault, inFile, type Path, pathAsText, type Wording } from './fault-wording.ts';

/** Something that we can explain to whoever asked. Any other error is a fault of ours. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly faults?: Failure['error']['faults'],
  ) {
    super(withSingleStops(message));
  }
}

export const cutShort = (): Problem => new Problem(400, 'cut-short', 'The request was cut short.');

type Refusal = Pick<Refused, 'error'> & { status: number };

export const asProblem = ({ status, error }: Refusal): Problem => new Problem(status, error.code, error.message);

/** For a request that holds the refused move. Its `faults` name the part that is wrong. */
export function asProblemInMove({ status, error: { code, message, part } }: Refusal): Problem {
  return new Problem(status, code, message, part ? [{ path: `move.args.${part}`, message }] : undefined);
}

export function failureOf(thrown: unknown): Failure & { status: number } {
  if (thrown instanceof Problem) {
    const { status, code, message, faults } = thrown;
    return { ok: false, status, error: { code, message, ...(faults && { faults }) } };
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

/** Refuses a body or a file whole, with a line for each fault. */
export function refusalOf(found: readonly Fault[], wording: Wording = inFile): Problem {
  const faults = found
    .slice(0, MOST_FAULTS)
    .map((fault) => ({ path: pathAsText(fault.path), message: wording(fault) }));
  const lines = new Set(faults.map(({ message }) => message));
  if (found.length > MOST_FAULTS) lines.add(`These are the first ${MOST_FAULTS} faults, and there are more.`);
  return new Problem(400, 'invalid', [...lines].join('\n'), faults);
}

export const faultAt = (path: Path, message: string, wording?: Wording): Problem =>
  refusalOf([{ path, message }], wording);

/** Refuses a faulty value, naming its faults. The caller has limited its size. */
export function checked<T>(schema: ZodType<T>, value: unknown, wording?: Wording): T {
  const result = schema.safeParse(value, IN_PLAIN_WORDS);
  if (result.success) return result.data;
  throw refusalOf(result.error.issues, wording);
}
