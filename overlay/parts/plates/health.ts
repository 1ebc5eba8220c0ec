import type { Health } from '../../../engine/screen/view.ts';
import { capitalised } from '../../../engine/text.ts';
import type { Change } from '../../draw/animated-surface.ts';
import { BLACK, type Colour, mix, WHITE } from '../../draw/colour.ts';
import { lerp, phase, swell } from '../../draw/easing.ts';
import { SMALLEST, widthOf } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { Size } from '../../draw/surface.ts';
import type { Nameplate } from './nameplate.ts';

export const HEALTH_HEIGHT = 32;
const FONT = { size: 27, face: 'bold' } as const;
const ICON = 38;
const BLOOD = 0xc00a1c;

/** The left half of a heart, from its notch to its point, and the crack that runs back up. */
const LOBE = [0, -6, -3, -10, -7, -11, -11, -9.5, -13, -5, -12, -1, -8, 4.5, 0, 12];
const CRACK = [0, 12, 2, 5, -2.5, 1, 2, -3];
const mirrored = (points: number[]): number[] => points.map((value, at) => (at % 2 ? value : -value));

/** The word for how hurt they are. Someone who is gone has their fate in its place. */
export const healthSignOf = ({ health, condition, status }: Nameplate): Health | undefined =>
  condition === 'gone' && status ? { ...status, text: capitalised(status.text), level: 4 } : health;

/** The show's red, made deep enough for white words to stand on. */
const blood = (): Colour => mix(mix(colours.bad, BLACK, 0.3), BLOOD, 0.6);

function drawSkull(pen: Pen, colour: Colour, behind: Colour): void {
  pen.disc(0, -2.5, 11, { colour });
  pen.box(-6.5, 4, 13, 9, { colour }, 2);
  for (const side of [-1, 1]) {
    pen.disc(side * 4.8, -1.5, 3.4, { colour: behind });
    pen.box(side * 2.2 - 0.7, 8.5, 1.4, 4.5, { colour: behind });
  }
  pen.shape([0, 2, 2, 6, -2, 6], { colour: behind });
}

/** A heart that is whole, cracked, half gone, and then broken and empty. */
function drawHeart(pen: Pen, level: number, colour: Colour): void {
  const halves = [
    [...LOBE, ...CRACK],
    [...mirrored(LOBE), ...CRACK],
  ];
  for (const [half, points] of halves.entries()) {
    const side = half * 2 - 1;
    pen.posed({ x: side * level * 0.8, turn: side * level * 0.05 }, () => {
      if (level < 3 - half) pen.shape(points, { colour });
      if (level !== 1) pen.shape(points, { colour, stroke: 2 });
    });
  }
}

export function healthWidthOf(plate: Nameplate): number {
  const health = healthSignOf(plate);
  return health ? ICON + widthOf(health.text, FONT) + 10 : 0;
}

/** Draws how hurt they are, from the origin: the worse, the louder. Gives its width. */
export function drawHealth(pen: Pen, { now, before, share, loud }: Change<Nameplate>, room: number): number {
  const plate = share < 0.3 ? before : now;
  const health = healthSignOf(plate);
  if (!health) return 0;
  const { text, level } = health;
  const width = Math.min(room, healthWidthOf(plate));
  const isGrave = level > 1 && plate.condition !== 'gone';
  const ground = isGrave ? blood() : mix(colours.ground, colours.bad, level === 1 ? 0.2 : 0);
  const ink = isGrave ? WHITE : level === 1 ? colours.ink : colours.muted;
  const worse = loud && level > (healthSignOf(before)?.level ?? 0) ? swell(phase(share, 0.3, 0.8)) : 0;
  // The word comes before its shape.
  const icon = widthOf(text, { ...FONT, size: SMALLEST }) + ICON + 10 <= room ? ICON : 6;
  pen.posed({ y: HEALTH_HEIGHT / 2, scale: 1 + 0.14 * worse }, () => {
    const outline = [1, 1 - HEALTH_HEIGHT / 2, width - 2, HEALTH_HEIGHT - 2] as const;
    if (level) pen.box(...outline, { colour: ground }, 4);
    if (level === 1 || isGrave) pen.box(...outline, { colour: level > 2 ? WHITE : colours.bad, stroke: 2 }, 4);
    if (icon === ICON)
      pen.posed({ x: 20, scale: 0.88 }, () =>
        level === 4 ? drawSkull(pen, ink, ground) : drawHeart(pen, level, level === 1 ? colours.bad : ink),
      );
    pen.write(text, icon, 9, { ...FONT, colour: ink, within: width - icon - 4, least: SMALLEST });
  });
  return width;
}

const dangerOf = ({ health }: Nameplate): number => [0, 0, 0.16, 0.42, 0.55][health?.level ?? 0] ?? 0;

/** Blood soaks the ground of those in danger, so that they stand out from across the room. */
export function drawDanger(pen: Pen, { now, before, share }: Change<Nameplate>, { width, height }: Size): void {
  const alpha = lerp(dangerOf(before), dangerOf(now), phase(share, 0.2, 0.7));
  if (alpha) pen.box(3, 3, width - 6, height - 6, { colour: mix(blood(), BLACK, 0.2), alpha }, 8);
}
