import { correction, wordField } from '../../../kit/legacy-forms.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, labelField, number, SECRET_FIELD, typed } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import { capitalised, hyphenated } from '../../../text.ts';
import type { HouseViewContext } from '../kit.ts';
import { DANGERS } from '../presets.ts';
import { dyingOf, isGone } from '../rules/character.ts';
import { isTemptedOver, isUnsettled } from '../rules/waiting.ts';
import { type Character, PURPOSES, type Purpose, STATUSES } from '../state.ts';
import { armourField, edgeFields, MENTAL, ratingRow, woundOptions } from './fields.ts';

const PURPOSE_LABELS: Record<Purpose, string> = {
  attack: 'Attack',
  defense: 'Defence',
  resist: 'Resisting damage',
  mindDefense: 'Mental defence',
  mindResist: 'Resisting shock',
};

/** The fields for a new character, or with `now`, for changing one. */
export function numberFields(now?: Character): Field[] {
  const same = now ? ' (0: as the Rating)' : '';
  return [
    armourField(now?.armor),
    ...(now?.specialties ?? []).map(({ name, rating }) =>
      number(name, `${capitalised(name)} (0 drops it)`, [0, 99], rating, {
        id: `specialty-${name}`,
        part: quote(name),
      }),
    ),
    typed('specialties', now ? 'More specialties' : 'Specialties', {
      part: undefined,
      raw: true,
      optional: true,
      placeholder: 'stealth 4, charm 2',
    }),
    ...PURPOSES.map((purpose) =>
      number(
        hyphenated(purpose),
        PURPOSE_LABELS[purpose] + same,
        [now ? 0 : 1, now ? 99 : 10],
        now?.ratings[purpose] ?? null,
        { optional: true, extra: true },
      ),
    ),
    ...edgeFields(now),
    { ...wordField('heals-by-magic', 'Heals by magic', ['no', 'yes'], now?.healsByMagic ? 'yes' : 'no'), extra: true },
  ];
}

export const editNumbers = (character: Character): Offer =>
  correction(
    character,
    'edit',
    'Edit Ratings',
    [number('rating', 'Rating', [1, 99], character.rating), ...numberFields(character)],
    'Save',
  );

const DANGER_OPTIONS = DANGERS.map(({ name, rating, track }) => ({
  label: `${name} ${rating}`,
  text: `label=${quote(name)}`,
  hint: `${capitalised(track)} damage`,
}));

const FALLS = [10, 20, 30, 50].map((feet) => ({ label: `Fall of ${feet} ft`, text: `feet=${feet}` }));

export const DANGER_FIELD: Field = choice('danger', 'Danger', [...DANGER_OPTIONS, ...FALLS]);

/** A fall cannot be dodged. */
export const AVOIDABLE_DANGER_FIELD: Field = choice('danger', 'Danger', DANGER_OPTIONS);

function care(character: Character, { state }: HouseViewContext): Offer[] {
  const name = quote(character.name);
  const wound = firstOf('wound', 'Wound', woundOptions(character, false));
  const offers: Offer[] = [];
  if (dyingOf(character) && !isTemptedOver(state, character, 'death')) {
    const asked = isUnsettled(state, character, 'death');
    if (!asked) offers.push({ id: 'death', label: 'Call the death roll', command: `death ${name}`, tone: 'doom' });
    offers.push({ id: 'aid', label: 'Aid', command: `aid ${name}` });
  }
  const dying = offers.length > 0;
  offers.push({
    id: 'harm',
    label: 'Harm',
    verb: 'Ask for damage',
    command: `harm ${name}`,
    extra: dying,
    fields: [ratingRow('vs', 3), MENTAL, labelField('Broken glass'), SECRET_FIELD],
  });
  if (character.wounds.length) {
    const medic = number('rating', "The medic's Rating", [1, 20], character.status === 'ok' ? null : 3, {
      optional: character.status === 'ok',
    });
    offers.push(
      {
        id: 'heal',
        label: 'Heal',
        command: 'heal',
        extra: dying,
        note: 'Magic erases one wound',
        fields: [wound, SECRET_FIELD],
      },
      {
        id: 'treat',
        label: 'A medic treats',
        verb: 'Ask for the roll',
        command: 'treat',
        extra: true,
        odds: true,
        fields: [wound, medic, SECRET_FIELD],
      },
    );
  }
  if (character.status === 'unconscious')
    offers.push({ id: 'wake', label: 'Wake', command: `wake ${name}`, extra: dying });
  return [
    ...offers,
    {
      id: 'danger',
      label: 'Sample danger',
      verb: 'Ask for damage',
      command: `harm ${name}`,
      extra: true,
      fields: [DANGER_FIELD, SECRET_FIELD],
    },
    {
      id: 'wound',
      label: 'Wound outright',
      verb: 'Wound',
      command: `wound ${name}`,
      extra: true,
      fields: [ratingRow(undefined, 1), MENTAL, SECRET_FIELD],
    },
    { id: 'doom', label: 'Give a Doom', command: `doom ${name} +1`, tone: 'doom', extra: true },
    ...(state.round
      ? [{ id: 'tick', label: character.acted ? 'Has not acted' : 'Has acted', command: `tick ${name}`, extra: true }]
      : []),
  ];
}

const statusName = (status: Character['status']): string => (status === 'ok' ? 'Conscious' : capitalised(status));

export function gmOffers(character: Character, context: HouseViewContext): Offer[] {
  return [
    ...(isGone(character) ? [] : care(character, context)),
    editNumbers(character),
    correction(
      character,
      'status',
      'Set status',
      [wordField('status', 'Status', STATUSES, character.status, statusName)],
      'Save',
    ),
    correction(character, 'rename', 'Rename', [typed('name', 'Name', { initial: character.name })], 'Save'),
  ];
}
