import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { compose } from '../../../engine/screen/compose.ts';
import type { Field, FormValues, Offer } from '../../../engine/screen/offers.ts';
import { view } from '../connection/table.ts';
import { FieldPicker } from './field-picker.tsx';
import { isChanged, valuesFor } from './form-values.ts';
import { keepsSecret, secretTicksOf, setSecretTicks, withSecretTick } from './secret-ticks.ts';
import { endDoubleTap, isHeld, tap } from './send.ts';
import { usePreview } from './use-preview.ts';

/** `thumb` ends in one big button, `inline` is packed tight for the GM's table, `roomy` is for a dialog. */
export type FormLook = 'thumb' | 'inline' | 'roomy';

interface Props {
  offer: Offer;
  look: FormLook;
  /** Names a form that shows one offer after another. */
  name?: string;
  /** Stands before the fields. */
  lead?: ComponentChildren;
  onPick?: () => void;
  onDone?: () => void;
}

/** An offer's pickers and its button. Handed another offer, it keeps the values of fields with the same id. */
export function OfferForm({ offer: given, look, name = JSON.stringify(given.move), lead, onPick, onDone }: Props) {
  const ticks = secretTicksOf(name);
  const offer = withSecretTick(given, ticks);
  const [picked, setPicked] = useState<FormValues>({});
  const [unfolded, setUnfolded] = useState(false);
  const [problem, setProblem] = useState<{ of: string; message: string } | null>(null);
  const fields = offer.fields ?? [];
  const values = valuesFor(offer, { ...picked, ...ticks });
  const made = compose(offer, values);
  const input = 'missing' in made ? null : made;
  const preview = usePreview(offer.odds ? input : null);
  const held = isHeld(input);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (unfolded && look !== 'inline') form.current?.scrollIntoView({ block: 'end' });
  }, [unfolded]);
  useEffect(() => {
    // A form that stays open outlives the reason why it was refused.
    if (look !== 'roomy') setProblem(null);
  }, [view.value]);
  const about = `${offer.id} ${JSON.stringify(input)}`;
  const message = problem?.of === about ? problem.message : preview.refusal;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if ('missing' in made) {
      const { kind, label, extra } = made.missing;
      if (extra) setUnfolded(true);
      return setProblem({
        of: about,
        message: kind === 'text' ? `Fill in “${label}” first.` : `Pick something for “${label}” first.`,
      });
    }
    const answer = await tap(made);
    if (!answer) return;
    if (!answer.ok) return setProblem({ of: about, message: answer.error.message });
    setProblem(null);
    setPicked({});
    setSecretTicks(name, {});
    setUnfolded(false);
    onDone?.();
  }

  const picker = (field: Field) => (
    <FieldPicker
      key={field.id}
      field={field}
      value={values[field.id]}
      onChange={(value) => {
        endDoubleTap();
        if (keepsSecret(field.id)) setSecretTicks(name, { ...ticks, [field.id]: value });
        else setPicked((before) => ({ ...before, [field.id]: value }));
        onPick?.();
      }}
    />
  );
  const extras = fields.filter((field) => field.extra);
  const small = look === 'inline' ? '' : preview.full || (look === 'thumb' && offer.note) || '';

  return (
    <form ref={form} class={`row offer-form ${look}`} aria-label={offer.label} onSubmit={submit}>
      {lead}
      {offer.confirm && <p class="whole">{offer.confirm}</p>}
      {offer.note && offer.note !== small && <p class="hint">{offer.note}</p>}
      {fields.filter((field) => !field.extra).map(picker)}
      {/* What will be sent is never folded away. */}
      {extras.filter((field) => unfolded || isChanged(field, values)).map(picker)}
      <div class="send">
        <p class="problem tone-bad" role="status">
          {message}
        </p>
        {extras.length > 0 && (
          <button
            type="button"
            class="more quiet muted"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            {unfolded ? 'Less' : 'More…'}
          </button>
        )}
        <button
          type="submit"
          class={`primary ${offer.tone ? `fill-${offer.tone}` : ''}`}
          aria-disabled={held}
          title={look === 'inline' ? preview.full : undefined}
        >
          <span>
            {offer.verb ?? offer.label}
            {look === 'inline' && preview.brief && ` · ${preview.brief}`}
          </span>
          {small && <small>{small}</small>}
        </button>
      </div>
    </form>
  );
}
