import type { Meter } from '../../engine/screen/widgets.ts';
import { type Colour, mix, WHITE } from '../draw/colour.ts';
import { clamp, lerp, phase, swell } from '../draw/easing.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { DrawWidget } from './widget.ts';

/** The house is drawn this large, standing on the middle of its foot, and then scaled to its room. */
const SIZE = { width: 184, height: 132 };
const WALL = { width: 144, height: 62, above: 5 };
/** More would be specks. */
const MOST_WINDOWS = 161;

/** A pointed arch, 1 wide and 1 high, standing on the origin. */
const ARCH = [-0.5, 0, -0.5, -0.58, -0.43, -0.74, -0.26, -0.89, 0, -1, 0.26, -0.89, 0.43, -0.74, 0.5, -0.58, 0.5, 0];

/** From the left foot: a turret with a spire, the great gable, a chimney, and the gable of a wing. */
const OUTLINE = [
  [-80, 0, -80, -70, -88, -70, -74, -86, -64, -120, -54, -86, -46, -78, -40, -88, -30, -88],
  [-16, -104, 0, -126, 16, -104, 30, -88, 36, -88, 36, -106, 34, -106, 34, -111, 48, -111, 48, -106, 46, -106],
  [46, -86, 62, -102, 74, -83, 88, -70, 80, -70, 80, 0],
].flat();
const TRIM = [
  [-88, -70, -38, -70, 0, -116, 38, -70, 88, -70],
  [-64, -120, -64, -129],
  [0, -126, 0, -132],
  [62, -102, 62, -110],
  [-74, -86, -54, -86],
  [-90, 0, 90, 0],
];

interface Pane {
  x: number;
  y: number;
  across: number;
  tall: number;
}

/** The windows in the order that they light: floor by floor from the ground, and the one in the gable last. */
function panesOf(count: number): Pane[] {
  const floors = Math.max(1, Math.round(Math.sqrt((count - 1) / 2.5)));
  const columns = Math.ceil((count - 1) / floors);
  const [pitch, storey] = [WALL.width / columns, WALL.height / floors];
  const across = Math.min(19, pitch * 0.64);
  const inWall = Array.from({ length: count - 1 }, (_, index) => {
    const floor = Math.floor(index / columns);
    const onFloor = Math.min(columns, count - 1 - floor * columns);
    const x = ((index % columns) - (onFloor - 1) / 2) * pitch;
    return { x, y: -WALL.above - floor * storey, across, tall: Math.min(storey * 0.82, across * 1.6) };
  });
  return [...inWall, { x: 0, y: -73, across: 18, tall: 26 }];
}

function drawPane(pen: Pen, { x, y, across, tall }: Pane, colour: Colour, lit: number, flare: number): void {
  pen.glow(x, y - tall / 2, across * (1.2 + flare * 1.5), tall * (0.95 + flare), { colour, alpha: lit * 0.55 });
  const arch = ARCH.map((value, at) => (at % 2 ? y + value * tall : x + value * across));
  pen.shape(arch, { colour: mix(unlit(), mix(colour, WHITE, 0.2 + flare * 0.5), lit) });
  if (across < 10) return;
  pen.glow(x, y - tall * 0.3, across / 2, tall * 0.4, { colour: WHITE, alpha: lit * 0.55 });
  pen.box(x - 0.75, y - tall, 1.5, tall, { colour: colours.ground });
  pen.box(x - across / 2, y - tall * 0.52, across, 1.5, { colour: colours.ground });
}

/** A house that lights a window for each point. */
export const house: DrawWidget<Meter> = (pen, { now, before, share, loud }, { width }) => {
  const colour = colourOf(now.tone, 'doom');
  const level = lerp(before.value, now.value, phase(share, 0, 0.6));
  const heat = clamp(level / 11);
  const rim = mix(mix(unlit(), colours.muted, 0.7), colour, clamp(level));
  const scale = Math.min(1, width / SIZE.width);
  pen.posed({ x: width / 2, y: SIZE.height * scale, scale }, () => {
    // Its own night, or its outline would be lost among the roots behind it.
    for (let stroke = 24; stroke > 4; stroke -= 3)
      pen.shape(OUTLINE, { colour: colours.ground, alpha: 2 / stroke, stroke });
    pen.glow(0, -58, 108, 78, { colour, alpha: heat * 0.3 });
    pen.shape(OUTLINE, { colour: colours.panel });
    pen.shape([-80, 0, -80, -70, -38, -70, 0, -116, 38, -70, 80, -70, 80, 0], { colour: colours.ground });
    pen.shape(OUTLINE, { colour: rim, stroke: 2 });
    for (const points of TRIM) pen.line(points, { colour: rim, stroke: 1.5, alpha: 0.75 });
    panesOf(clamp(now.max, 1, MOST_WINDOWS)).forEach((pane, index) => {
      const lit = clamp(level - index);
      drawPane(pen, pane, colour, lit, loud && index >= before.value && lit > 0 ? swell(share) : 0);
    });
  });
  return SIZE.height * scale;
};
