import { DICE_COLOURS, type DiceColour } from './theme.ts';

export interface Material {
  name: string;
  /** Its own colour, and that of its numerals. */
  colour: string;
  numerals: string;
  /** The colour of its veins, flecks or rust. */
  vein: string;
  /** How it takes the light. */
  finish: 'matt' | 'polished' | 'metal' | 'clear';
}

/** New characters get them in this order. The last ones are those that ready-made characters come with. */
export const MATERIALS = {
  jade: { name: 'Jade', colour: '#17764f', numerals: '#ffe9a8', vein: '#b6f0c8', finish: 'clear' },
  amethyst: { name: 'Amethyst', colour: '#6a3cb5', numerals: '#fff8ea', vein: '#e6d4ff', finish: 'clear' },
  wood: { name: 'Wood', colour: '#c48a4c', numerals: '#1d0f08', vein: '#5c2f14', finish: 'matt' },
  lapis: { name: 'Lapis', colour: '#2546b0', numerals: '#ffe9a8', vein: '#f2c95c', finish: 'polished' },
  iron: { name: 'Iron', colour: '#5a616a', numerals: '#fff8ea', vein: '#a4552a', finish: 'metal' },
  obsidian: { name: 'Obsidian', colour: '#22202e', numerals: '#f2f4ff', vein: '#9c98c4', finish: 'polished' },
  resin: { name: 'Blood resin', colour: '#a8142a', numerals: '#fff8ea', vein: '#2c0209', finish: 'clear' },
  pearl: { name: 'Pearl', colour: '#ecdfe6', numerals: '#2a1430', vein: '#a9dfe8', finish: 'polished' },
  glass: { name: 'Glass', colour: '#8cc4ee', numerals: '#0c1830', vein: '#ffffff', finish: 'clear' },
  marble: { name: 'Marble', colour: '#e9e8e6', numerals: '#17121a', vein: '#3c4450', finish: 'polished' },
  brass: { name: 'Brass', colour: '#dba42c', numerals: '#1f1206', vein: '#4c6a4a', finish: 'metal' },
  bone: { name: 'Bone', colour: '#ece3d0', numerals: '#17121a', vein: '#8a6a3c', finish: 'matt' },
} satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];

/** The dice that someone throws. Colours are `#rrggbb`, and one that is left out is the material's own. */
export interface DiceSet {
  material?: MaterialName;
  colour?: string;
  numerals?: string;
}

/** In place of a colour on a sheet: the material's own. */
export const NATURAL = 'natural';

/** A set as it is written on a sheet. A colour is `natural`, one of `DICE_COLOURS` by name, or `#rrggbb`. */
export interface DicePicks extends DiceSet {
  colour: string;
}

/** What dice of a named colour are made of, until a material is picked. */
const USUAL: Record<DiceColour, MaterialName> = {
  bone: 'bone',
  brass: 'brass',
  rose: 'pearl',
  crimson: 'resin',
  violet: 'amethyst',
  sky: 'glass',
  cobalt: 'lapis',
  teal: 'marble',
};

export const isHexColour = (value: unknown): value is string =>
  typeof value === 'string' && /^#[\da-f]{6}$/.test(value);

export const hexOf = (picked = NATURAL): string | undefined => (isHexColour(picked) ? picked : DICE_COLOURS[picked]);

export const materialOf = ({ material, colour }: DiceSet): MaterialName =>
  material ?? Object.entries(USUAL).find(([name]) => hexOf(name) === hexOf(colour))?.[1] ?? 'bone';

export function setOf(picks: DicePicks): DiceSet {
  const [colour, numerals] = [hexOf(picks.colour), hexOf(picks.numerals)];
  return { material: materialOf(picks), ...(colour && { colour }), ...(numerals && { numerals }) };
}

/** A set for a newcomer, of the material that the fewest others have. */
export function unusedSet(taken: DicePicks[]): DicePicks {
  const owners = (material: MaterialName): number => taken.filter((set) => materialOf(set) === material).length;
  const material = MATERIAL_NAMES.reduce((best, next) => (owners(next) < owners(best) ? next : best));
  return { material, colour: NATURAL };
}
