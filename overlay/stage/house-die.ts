import type { Rect } from '../../wire/cameras.ts';
import { drawStillDie } from '../dice/still-die.ts';
import type { RestingPlace } from '../dice/tray.ts';
import { css } from '../draw/colour.ts';
import { easeIn, easeInOut, lerp } from '../draw/easing.ts';
import { colours, mood } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { layer, Surface } from '../draw/surface.ts';

/** The die is drawn at this radius, and scaled to its place. */
const RADIUS = 72;
/** How far its glow reaches, in radii. */
const REACH = 1.4;
const MOVING_MS = 520;
const SINKING_MS = 1100;

/** Two beats and a rest, seventy times a minute. The browser plays it, so that nothing is painted and no script runs. */
const HEARTBEAT_MS = 60_000 / 70;
const HEARTBEAT: Keyframe[] = [
  [0, 1],
  [0.09, 1.09],
  [0.2, 1.01],
  [0.3, 1.06],
  [0.48, 1],
  [1, 1],
].map(([offset, scale]) => ({ offset, transform: `scale(${scale})`, easing: 'ease-out' }));

/** The House Die on its thread. */
export class HouseDie {
  private readonly thread: HTMLElement;
  private readonly holder: HTMLElement;
  private readonly heart: HTMLElement;
  private readonly surface: Surface;
  private pulse?: Animation;
  private motion?: Motion;
  private loft: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private scale = 1;

  /** `place` is where it is now, in the page's pixels. It starts from where it lay, if it was seen to fall. */
  constructor(
    parent: HTMLElement,
    value: number,
    public place?: RestingPlace,
  ) {
    this.thread = layer(parent);
    this.holder = layer(parent);
    this.heart = layer(this.holder);
    this.surface = new Surface(this.heart, (pen) => this.draw(pen, value));
    this.surface.canvas.dataset.hangs = String(value);
  }

  /** Hangs it from the top of a rectangle, as large as that allows. */
  hangIn(loft: Rect, scale: number): void {
    const radius = Math.min(RADIUS * scale, loft.width / 2.5, loft.height / 2.3);
    const drop = Math.min(loft.height - radius * 1.15, loft.height / 2 + radius * 0.4);
    const to = { x: loft.x + loft.width / 2, y: loft.y + drop, radius };
    const from = this.place ?? to;
    const side = RADIUS * REACH * 2;
    this.loft = loft;
    this.scale = scale;
    this.surface.put({ x: (-side / 2) * scale, y: (-side / 2) * scale, scale }, { width: side, height: side });
    const moves = Math.hypot(to.x - from.x, to.y - from.y, to.radius - from.radius) > 1;
    this.move(from, to, moves ? MOVING_MS : 0, easeInOut);
  }

  /** Starts or stops its breathing, as calm mode asks. */
  followMood(): void {
    this.pulse ??= this.heart.animate(HEARTBEAT, { duration: HEARTBEAT_MS, iterations: Number.POSITIVE_INFINITY });
    if (mood.calm) this.pulse.cancel();
    else this.pulse.play();
  }

  /** Its thread lets go, and it goes down into the dark, no further than `floor`. */
  sink(floor: number): Motion {
    const from = this.place ?? { x: 0, y: 0, radius: 0 };
    this.motion?.finish();
    this.pulse?.cancel();
    this.thread.hidden = true;
    const to = { ...from, y: Math.max(from.y, floor - from.radius), radius: from.radius * 0.5 };
    const go = (share: number): void => {
      this.pose(from, to, easeIn(share));
      this.holder.style.opacity = String(1 - easeIn(share));
    };
    return animate(SINKING_MS, go, () => this.remove());
  }

  remove(): void {
    this.motion?.finish();
    this.pulse?.cancel();
    for (const part of [this.surface, this.holder, this.thread]) part.remove();
  }

  private move(from: RestingPlace, to: RestingPlace, milliseconds: number, ease: (share: number) => number): void {
    this.motion?.finish();
    this.motion = animate(milliseconds, (share) => this.pose(from, to, ease(share)));
  }

  private pose(from: RestingPlace, to: RestingPlace, share: number): void {
    const [x, y, radius] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.radius, to.radius, share)];
    const top = Math.min(y, this.loft.y);
    this.place = { x, y, radius };
    this.holder.style.transform = `translate(${x}px, ${y}px) scale(${radius / RADIUS / this.scale})`;
    Object.assign(this.thread.style, {
      width: `${Math.ceil(2 * this.scale)}px`,
      height: `${y - top}px`,
      background: css(colours.doom),
      outline: `1px solid ${css(colours.ground, 0.5)}`,
      transform: `translate(${Math.round(x - this.scale)}px, ${top}px)`,
    });
  }

  private draw(pen: Pen, value: number): void {
    const reach = RADIUS * REACH;
    pen.posed({ x: reach, y: reach }, () => {
      pen.glow(0, 0, reach, reach, { colour: colours.doom });
      pen.glow(0, 0, reach, reach, { colour: colours.doom, alpha: 0.6 });
      drawStillDie(pen, { sides: 6, value, kept: false, role: 'house' }, RADIUS);
    });
  }
}
