import { pickOne } from '../../engine/dice/random.ts';
import { compose } from '../../engine/screen/compose.ts';

const offersOn = (widget) => [
  ...(widget.edit ? [widget.edit] : []),
  ...(widget.chips ?? []).flatMap((chip) => chip.edit ?? []),
  ...(widget.rows ?? []).flatMap((row) => row.offers ?? []),
];

const offersIn = (panel) => [...panel.offers, ...panel.widgets.flatMap(offersOn)];

/** Every button in a view. */
export const offersOf = (view) => [
  ...view.prompts.flatMap((prompt) => [...prompt.offers, ...(prompt.dismiss ? [prompt.dismiss] : [])]),
  ...view.panels.flatMap(offersIn),
  ...view.board.flatMap(offersOn),
  ...[...view.characters, ...view.foes].flatMap((plate) => [
    ...plate.offers,
    ...plate.actions,
    ...plate.sheet.flatMap(offersIn),
    ...[...plate.widgets, ...plate.details, ...(plate.badge ? [plate.badge] : [])].flatMap(offersOn),
  ]),
];

const TYPED = [
  'Odile',
  'the "secret" boon door',
  "Zoë O'Neil, 2d6",
  '幽霊 vs 3',
  'a\\b = c',
  'secret',
  'as=Ada hidden',
];

/** What people type into the fields that are not for words. */
const TYPED_AS = {
  dice: ['d20', '2D6 + 1', '4d6kh3', '8'],
  numbers: ['3', '4,1', '2 5 1', '6, 6; 1'],
  pairs: ['stealth 4', 'Lock picking=3, charm 2', '"sleight of hand" 5'],
};

function randomPick(field, random) {
  if (field.kind === 'toggle') return random(4) === 1;
  if (field.kind === 'choice') {
    const option = field.options.length ? pickOne(field.options, random) : undefined;
    return option ? [option.value] : [];
  }
  if (field.kind === 'number') return field.min + random(Math.min(6, field.max - field.min + 1)) - 1;
  if (field.kind === 'pool') return { ordinary: random(field.ordinary + 1) - 1, horror: random(field.horror + 1) - 1 };
  if (field.kind === 'picture') return '';
  return pickOne(TYPED_AS[field.format] ?? TYPED, random);
}

/** Values for an offer's needed fields, and for some of the others, as a player might pick them. */
export function randomValues(offer, random) {
  const isNeeded = (field) => 'missing' in compose({ ...offer, fields: [field] });
  // Most real dice are the wrong ones for their roll, and would crowd out the rest.
  const changed = (offer.fields ?? []).filter((field) => isNeeded(field) || random(field.id === 'dice' ? 12 : 3) === 1);
  return Object.fromEntries(changed.map((field) => [field.id, randomPick(field, random)]));
}

/** What an offer comes to when it is filled in at random, or undefined if a needed field was left blank. */
export function filledIn(offer, random) {
  const made = compose(offer, randomValues(offer, random));
  return made.missing ? undefined : made;
}
