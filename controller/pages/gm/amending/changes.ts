import { dequal } from 'dequal';
import { compose } from '../../../../engine/screen/compose.ts';
import { type Move, withArgs } from '../../../../engine/screen/move.ts';
import type { Field, FormValues, Offer } from '../../../../engine/screen/offers.ts';

/** The `amend` that a form comes to, with only what was changed. It is null while nothing is. */
export function amendmentOf(form: Offer, values: FormValues): { move: Move } | { missing: Field } | null {
  const [was, now] = [compose(form), compose(form, values)];
  if ('missing' in now) return now;
  const before = 'move' in was ? was.move.args : {};
  const changed = Object.entries(now.move.args).filter(([key, arg]) => !dequal(arg, before[key]));
  const without = Object.keys(before).filter((key) => !(key in now.move.args));
  if (!changed.length && !without.length) return null;
  return { move: withArgs(form.move, { ...Object.fromEntries(changed), ...(without.length > 0 && { without }) }) };
}
