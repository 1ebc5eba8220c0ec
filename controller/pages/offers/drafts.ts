import type { ChoiceField, FormValues, Offer } from '../../../engine/screen/offers.ts';
import { keptInTab } from '../connection/kept-in-tab.ts';
import { view } from '../connection/table.ts';

/** What someone has done to a form, and has not sent. */
export interface Draft {
  /** Only the fields that they have touched. */
  values: FormValues;
  /** Its choices as they last saw them, so that a pick is remembered when its option goes. */
  choices: ChoiceField[];
}

/** A form may show one of several offers, and has a draft for each. */
interface KeptForm {
  open?: Pick<Offer, 'id' | 'label'>;
  drafts?: Record<string, Draft | undefined>;
  touchedAt?: number;
}

const MOST_KEPT = 40;
const FILLING_IN_MS = 10_000;
export const NO_DRAFT: Draft = { values: {}, choices: [] };

const forms = keptInTab<Record<string, KeptForm>>('forms', {});

/** `you` says whether secrets are hidden, so what was typed beside them is hidden too. */
const keyOf = (form: string): string => JSON.stringify([view.value?.campaign.id, view.value?.you, form]);

export const isTouched = ({ values }: Draft): boolean => Object.keys(values).length > 0;

export const keptForm = (form: string): KeptForm => forms.value[keyOf(form)] ?? {};

export function changeForm(form: string, change: KeptForm): void {
  const key = keyOf(form);
  const others = Object.entries(forms.value).filter(([other]) => other !== key);
  forms.value = Object.fromEntries([...others.slice(-MOST_KEPT), [key, { ...keptForm(form), ...change }]]);
}

export const draftOf = (form: string, offer: Pick<Offer, 'id'>): Draft => keptForm(form).drafts?.[offer.id] ?? NO_DRAFT;

export function keepDraft(form: string, offer: Pick<Offer, 'id'>, draft: Draft): void {
  changeForm(form, { drafts: { ...keptForm(form).drafts, [offer.id]: draft }, touchedAt: Date.now() });
}

export const isBeingFilledIn = (form: string): boolean => Date.now() - (keptForm(form).touchedAt ?? 0) < FILLING_IN_MS;
