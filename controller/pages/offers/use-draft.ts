import { useMemo } from 'preact/hooks';
import type { ChoiceField, Chosen, FieldValue, FormValues, Offer } from '../../../engine/screen/offers.ts';
import { view } from '../connection/table.ts';
import { changeForm, draftOf, isBeingFilledIn, isTouched, keepDraft, keptForm, NO_DRAFT } from './drafts.ts';
import { valuesFor } from './form-values.ts';
import { choicesOf, withChoicesKept } from './kept-choices.ts';
import { keepsSecret, secretTicksOf, setSecretTicks, withSecretTick } from './secret-ticks.ts';

/** `thumb` ends in one big button, `inline` is packed tight for the GM's table, `roomy` is for a dialog. */
export type FormLook = 'thumb' | 'inline' | 'roomy';

interface Filling {
  /** The offer as the form shows it. */
  offer: Offer;
  values: FormValues;
  touched: boolean;
  change(field: string, value: FieldValue): void;
  clear(): void;
  /** Its owner has finished filling it in, so a prompt may take its place. */
  sending(): void;
  /** Empties the form once it has been sent. One that stays open keeps a foe as its target for the next time. */
  sent(look: FormLook): void;
}

const areFoes = (picked: Chosen = []): boolean =>
  picked.length > 0 && picked.every((value) => view.value?.foes.some(({ id }) => id === value));

/** One offer of a form while it is filled in. It takes the game's suggestions anew only when `played` changes. */
export function useDraft(form: string, given: Offer, played: number): Filling {
  const first = useMemo(() => given, [form, given.id, played]);
  const draft = draftOf(form, given);
  const ticks = secretTicksOf(form);
  const offer = withSecretTick(withChoicesKept(given, first, draft), ticks);
  const values = valuesFor(offer, { ...draft.values, ...ticks });

  function clear(choices: ChoiceField[]): void {
    // The form's other offers keep the targets that they were left with.
    const others = Object.entries(keptForm(form).drafts ?? {}).filter(([, other]) => other && !isTouched(other));
    changeForm(form, { drafts: { ...Object.fromEntries(others), [given.id]: { ...NO_DRAFT, choices } } });
    setSecretTicks(form, {});
  }

  return {
    offer,
    values,
    touched: isTouched(draft),
    change(field, value) {
      if (keepsSecret(field)) setSecretTicks(form, { ...ticks, [field]: value });
      const changed = keepsSecret(field) ? draft.values : { ...draft.values, [field]: value };
      keepDraft(form, given, { values: changed, choices: choicesOf(offer) });
    },
    clear: () => clear([]),
    sending: () => changeForm(form, { touchedAt: undefined }),
    sent(look) {
      const staysOpen = look !== 'roomy';
      // On a slow connection, the next picks may be made before the answer comes.
      if (staysOpen && isBeingFilledIn(form)) return;
      const asSent = choicesOf(offer).map((field) => ({ ...field, initial: values[field.id] as Chosen }));
      clear(asSent.filter(({ initial }) => staysOpen && areFoes(initial)));
      // After anything but a usual roll the button goes back to the first, so that the next tap never spends by habit.
      const stays = look === 'inline' || (staysOpen && given.odds && !given.extra);
      changeForm(form, { open: stays ? { id: given.id, label: given.label } : undefined });
    },
  };
}
