import { useEffect, useId, useState } from 'preact/hooks';
import type { CastMember } from '../../../wire/cast.ts';
import { Secret } from '../connection/secrets.tsx';
import { view } from '../connection/table.ts';
import { Problem, useAttempt } from '../controls/attempt.tsx';
import { Form } from '../controls/form.tsx';
import { toast } from '../controls/toasts.tsx';
import { draftOf, keepDraft, NO_DRAFT } from '../offers/drafts.ts';
import { changeCast } from './change-cast.ts';
import { GM, type Subject } from './portrait.tsx';

type Typed = Omit<CastMember, 'portrait'>;

const FORM = 'cast';
const typedFor = (subject: Subject): Typed => draftOf(FORM, subject).values as Typed;
const keep = (subject: Subject, values: Typed): void => keepDraft(FORM, subject, { ...NO_DRAFT, values });

function whoReadsLastWords({ name, condition }: Subject, isGm: boolean): string {
  if (condition === 'gone') return `${name} is out of play, so everyone can read them.`;
  return `Only you and ${isGm ? 'their player' : 'the GM'} can read them now. If ${name} dies, they go on stream.`;
}

/** Who plays a character. It sends only the lines that were typed in, so it undoes nobody else's change to the others. */
export function CastForm({ subject }: { subject: Subject }) {
  const hint = useId();
  const [attempt, problem] = useAttempt();
  const isGm = view.value?.you.role === 'gm';
  const typed = typedFor(subject);
  const member = view.value?.cast[subject.id];
  // The view that holds a change waits behind any dice in the air, and until then the old line must not come back.
  const [sent, setSent] = useState<Typed>();
  useEffect(() => setSent(undefined), [JSON.stringify(member)]);
  const shown = { ...member, ...sent, ...typed };
  const isUnsaved = Object.keys(typed).length > 0;

  async function save(): Promise<void> {
    const lines = Object.entries(typed).map(([field, text]) => [field, text.trim() || null]);
    setSent({ ...sent, ...typed });
    await changeCast(subject.id, Object.fromEntries(lines));
    const typedSince = Object.entries(typedFor(subject)).filter(
      ([field, text]) => text !== typed[field as keyof Typed],
    );
    keep(subject, Object.fromEntries(typedSince));
    toast('Saved.', 'good');
  }

  // With `type="text"` a dialog would focus the first line, and a phone's keyboard would cover the portrait.
  const line = (field: keyof Typed) =>
    ({
      name: field,
      autocomplete: 'off',
      value: shown[field] ?? '',
      onInput: (event: Event) => keep(subject, { ...typed, [field]: (event.target as HTMLInputElement).value }),
    }) as const;

  return (
    <Form class="cast-form stack" onSubmit={() => isUnsaved && attempt(save)}>
      <div class="cast-names">
        <label class="labelled">
          {isGm ? 'Performer' : 'Your name'}
          <input {...line('player')} />
        </label>
        <label class="labelled">
          Pronouns
          <input {...line('pronouns')} autocapitalize="none" />
        </label>
      </div>
      {subject !== GM && (
        <Secret what="The line for last words">
          <label class="labelled">
            Last words
            <input {...line('lastWords')} aria-describedby={hint} />
          </label>
          <small id={hint} class="muted">
            {whoReadsLastWords(subject, isGm)}
          </small>
        </Secret>
      )}
      <Problem text={problem} />
      <button type="submit" class={isUnsaved ? 'primary' : ''} aria-disabled={!isUnsaved}>
        Save
      </button>
    </Form>
  );
}
