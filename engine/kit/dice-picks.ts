import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { optionCalled, valued } from '../language/readers/keywords.ts';
import { oneOf } from '../parts/choices.ts';
import { type Args, anyText, type Declared, type Part } from '../parts/part.ts';
import { notUnderstood } from '../play/refusal.ts';
import { COLOUR_NAMES, type Sheet } from '../play/state.ts';
import { MATERIAL_NAMES, MATERIALS, type MaterialName, materialOf, NATURAL } from '../screen/dice-sets.ts';
import { DICE_COLOURS } from '../screen/theme.ts';
import { capitalised, didYouMean, fold } from '../text.ts';

extend([names]);

const HOLDS = `${COLOUR_NAMES.join(', ')}, or any other, such as navy or #1b6b50`;

/** Our own names come first, since the web has another teal and crimson. */
function colourCalled(typed: string, name: string): string {
  const ours = COLOUR_NAMES.find((colour) => colour === fold(typed));
  if (ours) return ours;
  const colour = [typed.replaceAll(' ', ''), `#${typed}`].map(colord).find((each) => each.isValid());
  if (colour?.alpha() === 1) return colour.toHex();
  return notUnderstood('bad-choice', `${name} is a colour: ${HOLDS}.${didYouMean(typed, COLOUR_NAMES)}`);
}

/** `colour=teal`, `colour=#1b6b50` */
const diceColour = ({ aliases, label }: Declared): Part<string | undefined> => ({
  schema: anyText,
  holds: HOLDS,
  resolve: (arg, _scope, name) => colourCalled(arg, name),
  absent: () => undefined,
  syntax: valued('COLOUR', aliases, ({ words, name }) => colourCalled(words.shift()?.text ?? '', name)),
  picker: { kind: 'choice', label, options: COLOUR_NAMES.map((value) => ({ label: capitalised(value), value })) },
});

/** By its id or its name: `resin`, or `"blood resin"`. */
const materialCalled = (typed: string, name: string): MaterialName =>
  MATERIAL_NAMES.find((id) => fold(MATERIALS[id].name) === fold(typed)) ?? optionCalled(MATERIAL_NAMES, typed, name);

const material: Part<MaterialName | undefined, string> = {
  ...oneOf(MATERIAL_NAMES, { labelOf: (id) => MATERIALS[id].name }),
  resolve: (arg, _scope, name) => materialCalled(arg, name),
  syntax: valued(MATERIAL_NAMES.join('|'), [], ({ words, name }) => materialCalled(words.shift()?.text ?? '', name)),
};

export const DICE_PARTS = {
  material,
  colour: diceColour({ aliases: ['color'] }),
  numerals: diceColour({ aliases: ['pips'] }),
};

/** A material comes in its own colours, unless others are given with it. */
export function pickDice(sheet: Sheet, { material, colour, numerals }: Args<typeof DICE_PARTS>): string {
  const kept = material ? { colour: NATURAL, numerals: NATURAL } : sheet;
  sheet.material = material ?? materialOf(sheet);
  sheet.colour = colour ?? kept.colour;
  sheet.numerals = numerals ?? kept.numerals ?? NATURAL;
  return `picks ${diceInWords(sheet)} dice`;
}

/** "teal marble". A colour with no name goes unsaid. */
export function diceInWords(sheet: Sheet): string {
  const material = MATERIALS[materialOf(sheet)].name.toLowerCase();
  return DICE_COLOURS[sheet.colour] && sheet.colour !== material ? `${sheet.colour} ${material}` : material;
}

export const picksDice = ({ material, colour, numerals }: Args<typeof DICE_PARTS>): boolean =>
  Boolean(material ?? colour ?? numerals);
