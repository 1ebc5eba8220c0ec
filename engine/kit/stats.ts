import { type ZodType, z } from 'zod';
import type { WholeWording } from '../language/readers/numbers.ts';
import type { Range } from '../limits.ts';
import { yesNo } from '../parts/flags.ts';
import { type DeclaredNumber, whole } from '../parts/numbers.ts';
import type { FieldChanges, FieldFor } from '../parts/offer.ts';
import type { Declared, Part } from '../parts/part.ts';
import type { Offer } from '../screen/offers.ts';
import type { Tone } from '../screen/theme.ts';
import type { Widget } from '../screen/widgets.ts';

/** Something that a character or a foe has a value for. Its schema, parts, fields and widget follow from this. */
export interface Stat<T> {
  label: string;
  /** What someone new has, and what a stored state that lacks the stat is read with. */
  initial: T;
  schema: ZodType<T>;
  /** Its part in `set`. */
  part: Part<T | undefined>;
  /** Its part in `add` and `foe`. */
  startingPart: Part<T | undefined>;
  /** How its field in a form differs from its part's. */
  field(value: T): FieldChanges;
  widget?(id: string, value: T): Widget;
}

interface DeclaredStat extends Range, DeclaredNumber, WholeWording {
  label: string;
  initial: number;
  /** What someone new may have, and what forms offer, where a correction may go further. */
  usual?: Range;
  /** Shows it on the plate, which is on stream. Without this, it is shown only where the game's view says. */
  widget?: 'tally' | 'meter' | 'chip';
  tone?: Tone;
}

function widgetOf({ widget, label, tone, usual, max }: DeclaredStat, id: string, value: number): Widget {
  if (widget === 'tally') return { kind: 'tally', id, label, tone, value };
  if (widget === 'chip') return { kind: 'chips', id, label, chips: [{ text: `${label} ${value}`, tone }] };
  const most = Math.max(value, usual?.max ?? max);
  return { kind: 'meter', id, label, tone, value, max: most, look: most > 12 ? 'bar' : 'cells' };
}

/** Saving a form must not change a value that was left alone, however unusual it is. */
function fieldAt(declared: DeclaredStat, value: number): FieldChanges {
  const { min, max } = declared.usual ?? declared;
  if (value >= min && value <= max) return { initial: value, min, max };
  // The part would refuse this value, so the field starts blank.
  if (value > declared.max) return { initial: null, min, max };
  // A row has a button for each number, which could be far too many.
  return { initial: value, min: Math.min(value, min), max: Math.max(value, max), look: undefined };
}

/** A whole number. The rules may take it past `max`, which bounds only what is typed. */
export function stat(declared: DeclaredStat): Stat<number> {
  const { label, initial, min, usual = declared, widget } = declared;
  return {
    label,
    initial,
    schema: z.int().min(min),
    part: whole(declared, declared),
    startingPart: whole(usual, declared),
    field: (value) => fieldAt(declared, value),
    widget: widget && ((id, value) => widgetOf(declared, id, value)),
  };
}

/** Something that is so, or is not. */
export const yesNoStat = (declared: Declared & { label: string }): Stat<boolean> => ({
  label: declared.label,
  initial: false,
  schema: z.boolean(),
  part: yesNo(declared),
  startingPart: yesNo(declared),
  field: (value) => ({ initial: value }),
});

type Each<Values, Kind extends keyof Stat<unknown>> = { [Key in keyof Values]: Stat<Values[Key]>[Kind] };

/** Some stats that are kept side by side, each in a field of its own name. */
interface Stats<Values> {
  /** Spread into the state's schema. */
  shape: { [Key in keyof Values]: ZodType<Values[Key]> };
  /** Spread into the parts of `set`. */
  parts: Each<Values, 'part'>;
  /** Spread into the parts of `add` or `foe`. */
  startingParts: Each<Values, 'startingPart'>;
  /** The values of someone new: those that were given, or else the initial ones. */
  starting(given?: Partial<Values>): Values;
  /** Changes those that were given. */
  set(holder: Values, given: Partial<Values>): void;
  /** A form's fields for all of them, which start at the holder's values, or at the initial ones. */
  fields(holder?: Values): FieldFor<keyof Values & string>[];
  field<Key extends keyof Values & string>(key: Key, holder?: Values): FieldFor<Key>;
  /** The widgets of those that declare one. `edit` gives the offer that corrects each. */
  widgets(holder: Values, edit?: (key: keyof Values & string) => Offer): Widget[];
  /** The values of those that have a widget, for the API. */
  shownValues(holder: Values): Partial<Values>;
}

export function stats<Values extends Record<string, unknown>>(
  declared: {
    [Key in keyof Values]: Stat<Values[Key]>;
  },
): Stats<Values> {
  type Key = keyof Values & string;
  const keys = Object.keys(declared) as Key[];
  const shown = keys.filter((key) => declared[key].widget);
  const each = <Made>(make: (key: Key) => unknown, among = keys): Made =>
    Object.fromEntries(among.map((key) => [key, make(key)])) as Made;
  const field = <One extends Key>(part: One, holder?: Values): FieldFor<One> => ({
    part,
    ...declared[part].field(holder ? holder[part] : declared[part].initial),
  });
  return {
    shape: each((key) => declared[key].schema.prefault(() => declared[key].initial)),
    parts: each((key) => declared[key].part),
    startingParts: each((key) => declared[key].startingPart),
    starting: (given) => each((key) => given?.[key] ?? declared[key].initial),
    set(holder, given) {
      for (const key of keys) holder[key] = given[key] ?? holder[key];
    },
    fields: (holder) => keys.map((key) => field(key, holder)),
    field,
    widgets: (holder, edit) =>
      keys.flatMap((key) => {
        const widget = declared[key].widget?.(key, holder[key]);
        return widget ? [{ ...widget, edit: edit?.(key) }] : [];
      }),
    shownValues: (holder) => each((key) => holder[key], shown),
  };
}
