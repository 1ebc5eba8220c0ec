import type { Die } from '../../engine/screen/beats.ts';
import { DICE_COLOURS } from '../../engine/screen/theme.ts';
import { BLACK, type Colour, fromHex, isLight, mix, WHITE } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';

/** What a die is made of. */
export interface Material {
  body: Colour;
  edge: Colour;
  ink: Colour;
  /** The colour of the glow around it, if it has one. */
  aura?: Colour;
}

const SOOT = 0x17121a;

export function materialOf(role: Die['role'], picked: string = DICE_COLOURS.bone): Material {
  const { doom } = colours;
  if (role === 'house') return { body: SOOT, edge: mix(doom, BLACK, 0.12), ink: mix(doom, WHITE, 0.12), aura: doom };
  if (role === 'horror') return { body: mix(SOOT, doom, 0.16), edge: doom, ink: mix(doom, WHITE, 0.4), aura: doom };
  const body = fromHex(picked);
  return { body, edge: mix(body, WHITE, 0.14), ink: isLight(body) ? SOOT : 0xfff8ea };
}
