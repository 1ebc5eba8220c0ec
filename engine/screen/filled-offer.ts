import { dequal } from 'dequal';
import { compose, initialValue } from './compose.ts';
import { type Arg, asTyped, type Move, type MoveArgs } from './move.ts';
import type { ChoiceField, Field, Offer, Option } from './offers.ts';

// A step keeps only its move. To edit it, its form is filled in again from that.

const isParts = (arg: Arg | null | undefined): arg is MoveArgs =>
  typeof arg === 'object' && arg !== null && !Array.isArray(arg);

const holds = (args: MoveArgs, parts: MoveArgs): boolean =>
  Object.entries(parts).every(([part, arg]) => dequal(args[part], arg));

/** A field as a move has filled it in, and the parts that it accounts for. */
type Filled = [field: Field, parts: string[]];

function filledChoice(field: ChoiceField, args: MoveArgs): Filled {
  const partsOf = ({ value }: Option): string[] => (isParts(value) ? Object.keys(value) : []);
  const [fitting] = field.options
    .filter(({ value }) => isParts(value) && holds(args, value))
    .sort((one, other) => partsOf(other).length - partsOf(one).length);
  if (fitting) return [{ ...field, initial: [fitting.value] }, partsOf(fitting)];
  const arg = args[field.id];
  if (arg === undefined) {
    const canBeLeftOut = field.options.some(({ value }) => value === null);
    return [{ ...field, initial: canBeLeftOut ? [null] : field.optional ? [] : field.initial }, []];
  }
  const initial: Arg[] = field.several && Array.isArray(arg) ? arg : [arg];
  // Such as someone who is not at this table.
  const unlisted = initial.filter((each) => !field.options.some(({ value }) => dequal(value, each)));
  const options = [...field.options, ...unlisted.map((value) => ({ label: asTyped(value), value }))];
  return [{ ...field, options, initial }, [field.id]];
}

function filled(field: Field, args: MoveArgs): Filled {
  const arg = args[field.id];
  switch (field.kind) {
    case 'choice':
      return filledChoice(field, args);
    case 'toggle':
      return [{ ...field, initial: arg === true }, [field.id]];
    case 'number': {
      const pairs = field.pair && args[field.pair.part];
      const number = field.pair && isParts(pairs) ? pairs[field.pair.name] : arg;
      const part = field.pair?.part ?? field.id;
      return typeof number === 'number' ? [{ ...field, initial: number }, [part]] : [field, []];
    }
    case 'pool':
      return [field, []];
    default:
      return arg === undefined ? [field, []] : [{ ...field, initial: asTyped(arg) }, [field.id]];
  }
}

const optionCount = (fields: Field[] = []): number =>
  fields.reduce((count, field) => count + (field.kind === 'choice' ? field.options.length : 0), 0);

/** `misfit` counts what the form has no field or option for, and what it would add to the move. */
function fillIn(offer: Offer, { args }: Move): { offer: Offer; misfit: number } {
  const each = (offer.fields ?? []).map((field): Filled => {
    const [now, parts] = filled(field, args);
    // What the step holds is never folded away.
    return [dequal(initialValue(now), initialValue(field)) ? now : { ...now, extra: false }, parts];
  });
  const fields = each.map(([field]) => field);
  const covered = each.flatMap(([, parts]) => parts);
  const rest = Object.entries(args).filter(([part]) => !covered.includes(part));
  const unknown = rest.filter(([part]) => !(part in offer.move.args));
  const whole = { ...offer, extra: false, fields, move: { ...offer.move, args: Object.fromEntries(rest) } };
  const made = compose(whole);
  const added = 'missing' in made ? fields : Object.keys(made.move.args).filter((part) => !(part in args));
  return { offer: whole, misfit: unknown.length + added.length + optionCount(fields) - optionCount(offer.fields) };
}

/** Another form of the same command starts with what the two have in common, so that a switch to it loses nothing. */
export function startingFrom(offer: Offer, filled: Offer | undefined): Offer {
  if (offer.id === filled?.id) return filled;
  if (offer.move.name !== filled?.move.name) return offer;
  const twin = (field: Field): Field | undefined =>
    filled.fields?.find(({ id, kind, label }) => id === field.id && kind === field.kind && label === field.label);
  return { ...offer, fields: offer.fields?.map((field) => twin(field) ?? field) };
}

/** The offer that suits a move best, starting with that move's values. What it has no field for stays in its move. */
export function filledOffer(offers: Offer[], move: Move): Offer | undefined {
  const fixed = (offer: Offer): number => Object.keys(offer.move.args).length;
  const fitting = offers
    .filter((offer) => offer.move.name === move.name && holds(move.args, offer.move.args))
    .sort((one, other) => fixed(other) - fixed(one))
    .map((offer) => fillIn(offer, move));
  return fitting.sort((one, other) => one.misfit - other.misfit)[0]?.offer;
}
