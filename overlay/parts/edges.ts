import type { Rect } from '../../wire/cameras.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { BLACK, mix } from '../draw/colour.ts';
import { clamp } from '../draw/easing.ts';
import { colours, DREAD_STEPS, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { type RandomBetween, seededRandom } from '../draw/random.ts';
import { layer, type Size, Surface } from '../draw/surface.ts';

/** How far in the dark can reach. */
const DEPTH = 210;
const DETAIL = 0.5;

/** A root that forks and thins as it grows from the origin along x. */
function drawRoot(pen: Pen, random: RandomBetween, length: number, girth: number, grown: number): void {
  const joints = 7;
  let [x, y, heading] = [0, 0, 0];
  const [left, right]: [number[][], number[][]] = [[], []];
  for (let joint = 0; joint <= joints; joint++) {
    const half = (girth * grown * (1 - joint / joints)) / 2;
    left.push([x + Math.sin(heading) * half, y - Math.cos(heading) * half]);
    right.unshift([x - Math.sin(heading) * half, y + Math.cos(heading) * half]);
    if (girth > 5 && (joint === 2 || joint === 4)) {
      const turn = heading + random(0.5, 0.9) * (joint === 2 ? 1 : -1);
      pen.posed({ x, y, turn }, () => drawRoot(pen, random, length * 0.5, girth * (0.62 - joint * 0.07), grown));
    }
    heading = heading * 0.6 + random(-0.55, 0.55);
    x += (Math.cos(heading) * length * grown) / joints;
    y += (Math.sin(heading) * length * grown) / joints;
  }
  const outline = [...left, ...right].flat();
  // A faint heat around them, or they would be lost on a dark picture.
  pen.shape(outline, { colour: colours.doom, alpha: 0.07 * mood.dread, stroke: 3 });
  pen.shape(outline, { colour: mix(colours.edge, BLACK, 0.72) });
}

/** One side of the picture, running down y with the picture towards x. */
function drawSide(pen: Pen, side: string, length: number): void {
  const share = mood.dread / DREAD_STEPS;
  const colour = mix(colours.edge, BLACK, 0.25);
  pen.fade(-2, 0, DEPTH * (0.42 + 0.58 * share), length, {
    colour,
    alpha: Math.min(mood.dread, 1) * (0.3 + 0.58 * share),
  });
  // Roots come in from the corners at the second step, and spread along the sides. The middle stays clear for faces.
  for (let root = 0; root < 16; root++) {
    const wave = Math.floor(root / 4);
    const grown = clamp((mood.dread - 1 - wave) / 2) ** 0.6;
    if (grown === 0) continue;
    const random = seededRandom(`root ${root} of side ${side}`);
    const along = 0.02 + Math.floor(root / 2) * 0.052 + random(0, 0.03);
    const pose = { x: -4, y: length * (root % 2 ? along : 1 - along), turn: (root % 2 ? 1 : -1) * random(0.1, 0.6) };
    pen.posed(pose, () =>
      drawRoot(pen, random, (DEPTH - 20) * (1 - wave * 0.14) * random(0.75, 1), random(11, 19), grown),
    );
  }
}

/** The top and the bottom lie over the other two sides, so they carry the glow of the corners. */
function drawCorners(pen: Pen, length: number): void {
  for (const y of [0, length]) {
    pen.glow(0, y, DEPTH, DEPTH, { colour: colours.doom, alpha: clamp((mood.dread - 3) / 2) * 0.3 });
  }
}

/** A camera with its character's own dread or, with no cameras, the whole page with the table's. */
export interface DreadFrame {
  /** The character's id, or `table`. */
  id: string;
  /** In the page's pixels. */
  area: Rect;
  /** From 0 to 1. */
  dread: number;
}

/** The dark that creeps in with dread. Four strips frame the picture, so nothing is blended where the dice roll. */
export class Edges {
  private readonly layer: HTMLElement;
  private strips: Surface[] = [];
  private laidFor = '';

  constructor(parent: HTMLElement) {
    this.layer = layer(parent);
  }

  show(frames: DreadFrame[], unit: number, _transition: Transition): void {
    const page: Size | null = frames.some(({ dread }) => dread > 0) ? { width: innerWidth, height: innerHeight } : null;
    const wanted = JSON.stringify([page, unit]);
    if (wanted === this.laidFor) return;
    this.laidFor = wanted;
    for (const strip of this.strips.splice(0)) strip.remove();
    if (!page) return;
    const { width, height } = page;
    const depth = Math.ceil(DEPTH * unit);
    const upright = { width: depth, height };
    const lying = { width, height: depth };
    const strips = [
      { side: 'left', quarters: 0, size: upright, x: 0, y: 0, start: { x: 0, y: 0 } },
      { side: 'right', quarters: 2, size: upright, x: width - depth, y: 0, start: { x: depth, y: height } },
      { side: 'top', quarters: 1, size: lying, x: 0, y: 0, start: { x: width, y: 0 } },
      { side: 'bottom', quarters: 3, size: lying, x: 0, y: height - depth, start: { x: 0, y: depth } },
    ];
    this.strips = strips.map(({ side, quarters, size, x, y, start }) => {
      const length = (size === lying ? width : height) / unit;
      const draw = (pen: Pen): void =>
        pen.posed({ ...start, turn: (quarters * Math.PI) / 2, scale: unit }, () => {
          drawSide(pen, side, length);
          if (size === lying) drawCorners(pen, length);
        });
      const strip = new Surface(this.layer, draw, 0, DETAIL);
      strip.put({ x, y, scale: 1 }, size);
      return strip;
    });
  }
}
