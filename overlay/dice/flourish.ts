import type { Rect } from '../../wire/cameras.ts';
import { BLACK, mix, WHITE } from '../draw/colour.ts';
import { easeOut, phase, swell } from '../draw/easing.ts';
import { colours, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { type RandomBetween, seededRandom } from '../draw/random.ts';
import { Surface } from '../draw/surface.ts';
import type { Luck } from './luck.ts';
import type { Point, RestingPlace } from './tray.ts';

/** One die's part of a flourish. */
interface Burst extends RestingPlace {
  pen: Pen;
  /** From 0 to 1. */
  share: number;
  random: RandomBetween;
  /** A point this many radii from the die, or as near that as the tray allows. */
  at(angle: number, radii: number): Point;
  /** How far a point is from the tray's nearest edge. */
  roomAt(point: Point): number;
}

const GOLD = 0xffd76a;
const MOST_BURSTS = 12;

const flat = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);
const around = (count: number): number[] => Array.from({ length: count }, (_, at) => (at / count) * Math.PI * 2);

/** A crown of rays opens behind the die. */
function drawRays({ pen, at, share, random }: Burst): void {
  const turn = random(0, 1) + 0.35 * easeOut(share);
  const crown = (reach: number, valley: number): number[] =>
    flat(around(48).map((angle, point) => at(angle + turn, point % 2 ? valley : point % 4 ? reach * 0.72 : reach)));
  const reach = 1.9 * easeOut(phase(share, 0, 0.6));
  const rays = crown(reach, reach * 0.47);
  pen.shape(rays, { colour: mix(GOLD, BLACK, 0.6), stroke: 3 });
  pen.shape(rays, { colour: GOLD });
  pen.shape(crown(reach * 0.74, reach * 0.42), { colour: mix(GOLD, WHITE, 0.8) });
}

/** Stars glint on its rim, and are gone. */
function drawGlints({ pen, at, roomAt, radius, share, random }: Burst): void {
  for (const angle of around(5)) {
    const start = random(0, 0.5);
    const { x, y } = at(angle + random(0, 1), random(0.6, 0.85));
    const size = Math.min(radius * random(0.35, 0.6), roomAt({ x, y })) * swell(phase(share, start, start + 0.5));
    if (size <= 0) continue;
    pen.glow(x, y, size, size, { colour: GOLD });
    pen.diamond(x, y, size, size * 0.11, { colour: WHITE });
    pen.diamond(x, y, size * 0.11, size, { colour: WHITE });
  }
}

/** The picture shatters under the die like a pane of glass, with blood behind it. */
function drawCracks({ pen, at, radius, share, random }: Burst): void {
  const reach = easeOut(phase(share, 0, 0.35));
  const spokes = around(15).map((even) => {
    const angle = even + random(-0.14, 0.14);
    const length = random(1.25, 2.2) * reach;
    const ring = Math.min(length * 0.8, random(1.05, 1.35));
    return { angle, ring, tip: at(angle + random(-0.13, 0.13), length) };
  });
  const rim = spokes.map(({ angle, ring }) => at(angle, ring));
  const centre = at(0, 0);
  rim.forEach((corner, place) => {
    const colour = mix(colours.bad, BLACK, random(0.3, 0.85));
    pen.shape(flat([centre, corner, rim[(place + 1) % rim.length] as Point]), { colour, alpha: share });
  });
  const line = Math.max(1.5, radius * 0.025);
  pen.shape(flat(rim), { colour: colours.bad, stroke: line });
  for (const { angle, ring, tip } of spokes) {
    const crack = flat([centre, at(angle - 0.035, ring), tip, at(angle + 0.035, ring)]);
    pen.shape(crack, { colour: colours.bad, stroke: line });
    pen.shape(crack, { colour: 0x0c0406 });
  }
}

/** What the best or the worst throw does to the picture around its dice. It never leaves the tray. */
export class Flourish {
  private readonly under: Surface;
  private readonly over?: Surface;
  private places: RestingPlace[] = [];
  private share = 0;

  constructor(parent: HTMLElement, luck: Luck) {
    const surfaceFor = (draw: (burst: Burst) => void, share: () => number): Surface =>
      new Surface(parent, (pen, { width, height }) => {
        if (this.share === 0) return;
        const roomAt = ({ x, y }: Point): number => Math.min(x, y, width - x, height - y);
        this.places.forEach((place, index) => {
          const at = (angle: number, radii: number): Point => {
            const [across, down] = [Math.cos(angle), Math.sin(angle)];
            const toSide = (across > 0 ? width - place.x : place.x) / Math.abs(across);
            const toEnd = (down > 0 ? height - place.y : place.y) / Math.abs(down);
            const reach = Math.min(radii * place.radius, toSide - 2, toEnd - 2);
            return { x: place.x + across * reach, y: place.y + down * reach };
          };
          draw({ ...place, pen, at, roomAt, share: share(), random: seededRandom(`burst ${index}`) });
        });
      });
    // In calm mode nothing grows or glints. The finished shape fades in.
    this.under = surfaceFor(luck === 'best' ? drawRays : drawCracks, () => (mood.calm ? 1 : this.share));
    parent.prepend(this.under.canvas);
    this.under.canvas.dataset.luck = luck;
    if (luck === 'best' && !mood.calm) this.over = surfaceFor(drawGlints, () => this.share);
  }

  put({ x, y, width, height }: Rect, places: RestingPlace[]): void {
    this.places = places.slice(0, MOST_BURSTS).map((place) => ({ ...place, x: place.x - x, y: place.y - y }));
    for (const surface of [this.under, this.over]) {
      surface?.put({ x, y, scale: 1 }, { width, height });
      surface?.repaint();
    }
  }

  seek(share: number): void {
    if (share === this.share) return;
    this.share = share;
    this.under.pose({ alpha: mood.calm ? share : 1 });
    for (const surface of [this.under, this.over]) surface?.repaint();
  }

  remove(): void {
    for (const surface of [this.under, this.over]) surface?.remove();
  }
}
