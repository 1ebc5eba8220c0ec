import type { Move, MoveArgs } from './move.ts';
import type { Field, FieldValue, Offer } from './offers.ts';
import type { View } from './view.ts';

// Many buttons open the same form, and many forms have the same field, so a page is sent each of them once.

/** An offer without what differs from one button to the next. `fields` holds keys of the view's fields. */
type Form = Omit<Offer, 'move' | 'fields'> & { name: Move['name']; fields?: string[] };

interface PackedOffer {
  /** A key of the view's forms. */
  form: string;
  args?: MoveArgs;
  /** What its fields start with, by id, where that is not as in their definitions. */
  initial?: Record<string, FieldValue | undefined>;
}

type Packed<T> = T extends Offer ? PackedOffer : T extends object ? { [Key in keyof T]: Packed<T[Key]> } : T;

export type PackedView<V extends View = View> = Packed<V> & {
  forms: Record<string, Form>;
  fields: Record<string, Field>;
};

/** A view holds offers under these keys, and nothing else there. */
const OFFER_KEYS = ['offers', 'actions', 'edit', 'dismiss'];

function mapAll<From>(value: unknown, change: (offer: From) => unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => mapAll(item, change, key));
  // Plain values are the game's own, under any names.
  if (typeof value !== 'object' || value === null || key === 'values') return value;
  if (OFFER_KEYS.includes(key)) return change(value as From);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, mapAll(part, change, name)]));
}

/** Definitions by key. The key is the definition's id, with a number where several share that. */
class Definitions<T extends { id: string }> {
  readonly byKey: Record<string, T> = {};
  private readonly keys = new Map<string, string>();
  private readonly counts = new Map<string, number>();

  keyOf(definition: T, sameIf: unknown = definition): string {
    const same = JSON.stringify(sameIf);
    const known = this.keys.get(same);
    if (known) return known;
    const count = (this.counts.get(definition.id) ?? 0) + 1;
    const key = `${definition.id}#${count}`;
    this.counts.set(definition.id, count);
    this.keys.set(same, key);
    this.byKey[key] = definition;
    return key;
  }
}

export function pack<V extends View>(view: V): PackedView<V> {
  const forms = new Definitions<Form>();
  const fields = new Definitions<Field>();
  const packed = mapAll(view, ({ move, fields: open, ...form }: Offer): PackedOffer => {
    const initial: PackedOffer['initial'] = {};
    const keys = open?.map((field) => {
      const key = fields.keyOf(field, { ...field, initial: field.initial === undefined });
      if (JSON.stringify(fields.byKey[key]?.initial) !== JSON.stringify(field.initial))
        initial[field.id] = field.initial;
      return key;
    });
    const { name = '', args = {} } = move ?? {};
    return {
      form: forms.keyOf({ ...form, name, fields: keys }),
      args,
      ...(Object.keys(initial).length && { initial }),
    };
  });
  return { ...(packed as Packed<V>), forms: forms.byKey, fields: fields.byKey };
}

export function unpack<V extends View>({ forms, fields, ...view }: PackedView<V>): V {
  return mapAll(view, ({ form, args = {}, initial = {} }: PackedOffer): Offer => {
    const { name, fields: keys, ...offer } = forms[form] as Form;
    const open = keys?.map((key) => {
      const field = fields[key] as Field;
      return Object.hasOwn(initial, field.id) ? ({ ...field, initial: initial[field.id] } as Field) : field;
    });
    return { ...offer, ...(name && { move: { name, args } }), ...(open && { fields: open }) };
  }) as V;
}
