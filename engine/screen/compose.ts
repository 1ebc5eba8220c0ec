import { dequal } from 'dequal';
import { type Arg, type Move, type MoveArgs, withArgs } from './move.ts';
import type { ChoiceField, Chosen, Field, FieldValue, FormValues, Offer, PoolDice, TextField } from './offers.ts';

export function initialValue(field: Field): FieldValue {
  switch (field.kind) {
    case 'choice':
      return field.initial ?? [];
    case 'number':
      return field.initial;
    case 'toggle':
      return field.initial ?? false;
    case 'text':
    case 'picture':
      return field.initial ?? '';
    case 'pool': {
      const { initial = 1 } = field;
      const ordinary = Math.min(initial, field.ordinary);
      return { ordinary, horror: Math.min(initial - ordinary, field.horror) };
    }
  }
}

const fillsParts = (value: Arg | null | undefined): value is MoveArgs =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function chosenArgs({ id, several }: ChoiceField, chosen: Chosen): MoveArgs {
  const values = chosen.filter((value) => value !== null);
  const [first] = values;
  if (first === undefined) return {};
  return fillsParts(first) ? first : { [id]: several ? values : first };
}

/** What is no number is sent as it was typed, so that the refusal says what the part takes. */
const numberOr = (typed: string): Arg => (/^[+-]?\d+$/.test(typed) ? Number(typed) : typed);

function numbersIn(typed: string): Arg {
  const words = typed.split(/[\s,;、]+|(?<=\d)\+/).filter((word) => word && word.toLowerCase() !== 'none');
  return words.map(numberOr);
}

/** A name runs up to its number, or to a comma. One that has no number gets '', so that it is refused and not lost. */
export function pairsIn(typed: string): Record<string, Arg> {
  const pairs: [string, Arg][] = [];
  const spaced = typed
    .normalize('NFKC')
    .replace(/[=:_"“”]/g, ' ')
    .replace(/(\p{L}{3})(\d)/gu, '$1 $2');
  for (const entry of spaced.split(/[,;、](?!\s*\d+\s*(?:[,;、]|$))/)) {
    let name = '';
    // A sign is no part of a number here: "+1" would mean one more, and not 1.
    for (const word of entry.split(/[\s,;、]+/)) {
      if (!/^\d+$/.test(word)) name = `${name} ${word}`.trim();
      else {
        pairs.push([name, Number(word)]);
        name = '';
      }
    }
    if (name) pairs.push([name, '']);
  }
  return Object.fromEntries(pairs);
}

function typedArg({ format }: TextField, typed: string): Arg {
  if (format === 'numbers') return numbersIn(typed.normalize('NFKC'));
  return format === 'pairs' ? pairsIn(typed) : typed;
}

const filling = (field: Field, arg: Arg): MoveArgs =>
  field.kind === 'number' && field.pair ? { [field.pair.part]: { [field.pair.name]: arg } } : { [field.id]: arg };

/** What a field fills in, or undefined while it is blank. */
function argsOf(field: Field, value: FieldValue): MoveArgs | undefined {
  switch (field.kind) {
    case 'toggle':
      return value ? { [field.id]: true } : {};
    case 'choice':
      return (value as Chosen).length ? chosenArgs(field, value as Chosen) : undefined;
    case 'number':
      return typeof value === 'number' ? filling(field, value) : undefined;
    case 'text': {
      const typed = String(value).trim();
      return typed ? { [field.id]: typedArg(field, typed) } : undefined;
    }
    case 'picture':
      return value ? { [field.id]: String(value) } : undefined;
    case 'pool': {
      const { ordinary, horror } = value as PoolDice;
      return ordinary + horror > 0 ? { count: ordinary + horror, horror } : undefined;
    }
  }
}

/** Several fields may add to one part's list, or to its named numbers. */
function merged(earlier: Arg | undefined, arg: Arg | undefined): Arg | undefined {
  if (Array.isArray(earlier) && arg !== undefined) return earlier.concat(arg);
  return fillsParts(earlier) && fillsParts(arg) ? { ...earlier, ...arg } : arg;
}

/** What a field adds to its form's move, or undefined if it must still be filled in. */
function contribution({ corrects }: Offer, field: Field, value: FieldValue): MoveArgs | undefined {
  const args = argsOf(field, value);
  const atFirst = argsOf(field, initialValue(field));
  if (corrects && dequal(args, atFirst) && atFirst) return {};
  if (args) return args;
  if (atFirst && field.emptied !== undefined) return filling(field, field.emptied);
  // To leave an emptied field out of a correction would keep the old value unseen.
  if (atFirst && corrects) return undefined;
  return 'optional' in field && field.optional ? {} : undefined;
}

/** The move that a form comes to, or the first field that must still be filled in. */
export function compose(offer: Offer, values: FormValues = {}): { move: Move } | { missing: Field } {
  let { move } = offer;
  for (const field of offer.fields ?? []) {
    const value = values[field.id];
    const args = contribution(offer, field, value === undefined ? initialValue(field) : value);
    if (!args) return { missing: field };
    for (const [key, arg] of Object.entries(args)) move = withArgs(move, { [key]: merged(move.args[key], arg) });
  }
  return { move };
}
