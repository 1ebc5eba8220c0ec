import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { z } from 'zod';
import { clean } from '../../engine/text.ts';

extend([names]);

const NOT_A_COLOUR = 'This is not a colour. Write it like #ff6a2b, rgb(255, 106, 43) or orange.';

/** A colour as CSS has it, or as a paint program copies it, with no `#`. It comes out as `#rrggbb`. */
export const colour = z
  .string(NOT_A_COLOUR)
  .max(100, NOT_A_COLOUR)
  .transform((typed) => colord(clean(typed).replace(/^(?=[\da-f]+$)/i, '#')))
  .refine((read) => read.isValid(), NOT_A_COLOUR)
  .refine((read) => read.alpha() === 1, 'A colour cannot be transparent, since text must be readable on it.')
  .transform((read) => read.toHex());
