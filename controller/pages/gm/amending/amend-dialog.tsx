import { useEffect, useState } from 'preact/hooks';
import type { Field, FormValues, Offer } from '../../../../engine/screen/offers.ts';
import type { Entry } from '../../../../wire/messages.ts';
import { api, type Call, type Reply, replyOf } from '../../connection/api.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { Pill } from '../../controls/pill.tsx';
import { FieldPicker } from '../../offers/field-picker.tsx';
import { firstFault, isChanged, valuesFor } from '../../offers/form-values.ts';
import { isHeld, tap } from '../../offers/send.ts';
import { amendmentOf } from './changes.ts';
import { useWhatChanges, WhatChanges } from './what-changes.tsx';
import './amending.css';

function Fields({
  form,
  values,
  onChange,
}: {
  form: Offer;
  values: FormValues;
  onChange: (values: FormValues) => void;
}) {
  const [unfolded, setUnfolded] = useState(false);
  const fields = form.fields ?? [];
  const picker = (field: Field) => (
    <div key={field.id} class="field-holder">
      <FieldPicker
        field={field}
        value={values[field.id]}
        onChange={(value) => onChange({ ...values, [field.id]: value })}
      />
    </div>
  );
  return (
    <>
      {fields.filter(({ extra }) => !extra).map(picker)}
      {fields.filter((field) => field.extra && (unfolded || isChanged(field, values))).map(picker)}
      <button type="button" class="quiet muted" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {unfolded ? 'Less' : 'More…'}
      </button>
    </>
  );
}

/** Changes one line of the log, or takes it back alone. Its button works once the GM has been shown what will change. */
export function AmendDialog({ entry: { seq, summary }, onClose }: { entry: Entry; onClose: () => void }) {
  const [fetched, setFetched] = useState<Reply<{ form: Offer }>>();
  const [takingBack, setTakingBack] = useState(false);
  const [picked, setPicked] = useState<FormValues>({});
  const [refused, setRefused] = useState<{ of: string; message: string }>();
  useEffect(() => {
    const call = api.log[':seq'].form.$get({ param: { seq: String(seq) } });
    replyOf(call as Call<{ form: Offer }>).then(setFetched);
  }, []);

  const form = fetched?.ok ? fetched.data.form : undefined;
  const values = form ? valuesFor(form, picked) : {};
  const fault = form && !takingBack ? firstFault(form, values) : undefined;
  const made = takingBack ? { move: { name: 'undo', args: { seq } } } : form && !fault && amendmentOf(form, values);
  const move = made && 'move' in made ? made.move : undefined;
  const preview = useWhatChanges(move);
  const isReady = move && preview?.ok && !isHeld({ move });
  const problem = [
    refused?.of === JSON.stringify(move) && refused?.message,
    !takingBack && fetched?.ok === false && fetched.error.message,
    fault,
    made && 'missing' in made && `Fill in “${made.missing.label}” first.`,
    preview?.ok === false && preview.error.message,
  ].find(Boolean);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const answer = isReady ? await tap({ move }) : null;
    if (answer?.ok) onClose();
    else if (answer) setRefused({ of: JSON.stringify(move), message: answer.error.message });
  }

  return (
    <Dialog title={`Entry ${seq}`} wide onClose={onClose}>
      <form class="amending" aria-label="Amend" onSubmit={submit}>
        <div class="stack">
          <p class="card">{summary}</p>
          <div class="row">
            <Pill on={!takingBack} onClick={() => setTakingBack(false)}>
              Change it
            </Pill>
            <Pill on={takingBack} onClick={() => setTakingBack(true)}>
              Take it back
            </Pill>
          </div>
          <div class="row offer-form roomy">
            {form && !takingBack && <Fields form={form} values={values} onChange={setPicked} />}
          </div>
        </div>
        <div class="stack">
          <button type="submit" class="primary" aria-disabled={!isReady}>
            {takingBack ? 'Undo this entry alone' : 'Amend'}
          </button>
          <h3 class="caption">What will change</h3>
          <div class="stack tight" role="status">
            {problem && <p class="tone-bad">{problem}</p>}
            {!problem && preview?.ok && <WhatChanges preview={preview.data} />}
            {!problem && !move && <p class="muted">Nothing yet. The dice keep their faces, and later entries stand.</p>}
          </div>
        </div>
      </form>
    </Dialog>
  );
}
