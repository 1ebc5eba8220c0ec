import { dequal } from 'dequal';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Chosen, Field, FormValues } from '../../../engine/screen/offers.ts';
import { isPicked } from './form-values.ts';

/** A field can still be read with this much of it under the button. */
const READABLE_PX = 24;

const elementOf = (form: HTMLFormElement | null, { id }: Field): Element | null | undefined =>
  form?.querySelector(`:scope > [data-field="${CSS.escape(id)}"] > *`);

export const showField = (form: HTMLFormElement | null, field: Field): void =>
  elementOf(form, field)?.scrollIntoView({ block: 'start' });

/** Those that lie under the form's button, in whole or in part. */
function covered(form: HTMLFormElement | null, fields: Field[]): Field[] {
  const edge = form?.querySelector('.send')?.getBoundingClientRect().top ?? Infinity;
  return fields.filter((field) => (elementOf(form, field)?.getBoundingClientRect().bottom ?? 0) > edge + READABLE_PX);
}

function inBrief(field: Field, values: FormValues): string {
  const value = values[field.id];
  if (field.kind === 'choice') {
    const picked = field.options.filter((option) => isPicked(option, value as Chosen)).map(({ label }) => label);
    return picked.length ? `${field.label}: ${picked.join(', ')}` : field.label;
  }
  return value ? `${field.label}: ${value === true || field.kind === 'picture' ? 'yes' : value}` : field.label;
}

interface Props {
  form: RefObject<HTMLFormElement | null>;
  fields: Field[];
  values: FormValues;
}

/** On a small screen the button covers the end of a long form. This says what is there, so that nothing is sent unseen. */
export function OutOfSight({ form, fields, values }: Props) {
  const [ids, setIds] = useState<string[]>([]);
  useEffect(() => {
    const look = (): void => {
      const now = covered(form.current, fields).map(({ id }) => id);
      if (!dequal(now, ids)) setIds(now);
    };
    look();
    // Scrolling, and whatever grows above the form, move its end under the button or out again.
    const observer = new IntersectionObserver(look, { threshold: Array.from({ length: 21 }, (_, at) => at / 20) });
    if (form.current) observer.observe(form.current);
    addEventListener('scroll', look, { capture: true });
    return () => {
      observer.disconnect();
      removeEventListener('scroll', look, { capture: true });
    };
  });
  const hidden = fields.filter(({ id }) => ids.includes(id));
  const [first] = hidden;
  if (!first) return null;
  return (
    <button type="button" class="out-of-sight" onClick={() => showField(form.current, first)}>
      <span class="clipped">↓ {hidden.map((field) => inBrief(field, values)).join(' · ')}</span>
    </button>
  );
}
