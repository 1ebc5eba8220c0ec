import { z } from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import type { Rect } from '../../../wire/cameras.ts';
import {
  DEFAULT_LAYOUT,
  LAYOUT_LIMITS,
  type Layout,
  PART_SIZE,
  PARTS,
  type Part,
  PLACES,
  type Placement,
  placeOf,
} from '../../../wire/show.ts';
import type { Names } from './names.ts';

/** Thirds that are written as 0.667 and 0.334 reach this far past the edge. */
const ROUNDING = 0.002;
const SMALLEST = 0.01;

const isInside = ({ x, y, width, height }: Rect): boolean =>
  Math.min(x, y) >= -ROUNDING && Math.max(x + width, y + height) <= 1 + ROUNDING;

function onCanvas<Shape extends z.ZodType<Rect>>(what: string, shape: Shape): Shape {
  return shape
    .refine(isInside, `A ${what} must be inside the canvas. Give x, y, width and height as fractions, from 0 to 1.`)
    .refine(
      ({ width, height }) => Math.min(width, height) >= SMALLEST,
      `A ${what} needs a width and a height of at least ${SMALLEST}.`,
    );
}

const rect = z.strictObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const name = z.string().max(LIMITS.commandLength);

const cameras = z
  .array(onCanvas('camera', rect.extend({ seat: name.nullable().default(null) })))
  .max(LAYOUT_LIMITS.cameras, `A layout has at most ${LAYOUT_LIMITS.cameras} cameras.`);

const placement = z.strictObject({
  place: z.enum([...PLACES, 'off']),
  placeWhenOn: z.enum(PLACES).optional(),
  size: z.number().min(PART_SIZE.min).max(PART_SIZE.max),
  box: onCanvas('box', rect).nullish(),
});

export const savedLayout = z.object({
  cameras: cameras.default([]),
  // A layout that was saved before a part existed has it at its usual place.
  layout: z.partialRecord(z.enum(PARTS), placement).transform((saved) => ({ ...DEFAULT_LAYOUT.layout, ...saved })),
  platesOff: z.array(name).default([]),
  upright: z.boolean().optional(),
});

export const layoutPatch = z
  .strictObject({
    cameras,
    layout: z.partialRecord(z.enum(PARTS), placement.partial()),
    platesOff: z.array(name).max(LAYOUT_LIMITS.platesOff),
    upright: z.boolean(),
  })
  .partial();

/** A part keeps its place and its box while it is off. Sent to a place, it leaves its box. */
function placed(layout: Layout['layout'], part: Part, patch: Partial<Placement> = {}): Placement {
  const [old, oldPlace] = [layout[part], placeOf(layout, part)];
  const { place = old.place, placeWhenOn = oldPlace, size = old.size } = patch;
  const staysPut = !patch.place || place === 'off' || (old.place === 'off' && place === oldPlace);
  const { box = staysPut ? old.box : null } = patch;
  return { place, size, ...(place === 'off' && { placeWhenOn }), ...(box && { box }) };
}

/** Refuses a name that is nobody's, and anyone who is seated twice. */
export function patched(old: Layout, patch: z.infer<typeof layoutPatch>, names: Names): Layout {
  const layout = { ...old.layout };
  for (const part of PARTS) layout[part] = placed(old.layout, part, patch.layout?.[part]);
  return {
    cameras: patch.cameras ? names.seated(patch.cameras) : old.cameras,
    layout,
    platesOff: patch.platesOff ? [...new Set(patch.platesOff.map(names.spelt))] : old.platesOff,
    upright: patch.upright ?? old.upright,
  };
}
