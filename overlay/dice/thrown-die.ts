import { dequal } from 'dequal';
import { isDropped, lies, type RollBeat } from '../../engine/screen/beats.ts';
import { paintDie } from '../../wire/dice/paint-die.ts';
import type { Context } from '../../wire/dice/pictures.ts';
import { easeOut, lerp, overshoot, phase, swell } from '../draw/easing.ts';
import { mood } from '../draw/mood.ts';
import { PlainSurface } from '../draw/surface.ts';
import { paintAura, paintMark, paintShadow, paintStrike, REACH, skinFor } from './around-die.ts';
import { LOOMING } from './flight.ts';
import type { ThrowPlan, Toss } from './throw-plan.ts';
import type { Flying, Track } from './track.ts';

/** In a larger heap the dice are too small for shadows to show. */
const MOST_SHADOWS = 24;
const LIGHTING_MS = 220;
const FLARING_MS = 400;

/** One die on the stage, with its shadow, on a surface of its own that travels with it. */
export class ThrownDie {
  private readonly surface: PlainSurface;
  private track?: Track;
  private flying?: Flying;
  private restingRadius = 0;
  /** Half the width of its surface. */
  private reach = 0;
  /** How far each of its animations has come, from 0 to 1. The die is painted again only when one of them moves. */
  private progress = { flown: 0, dimmed: 0, lit: 0, flared: 0 };

  constructor(
    parent: HTMLElement,
    private readonly beat: RollBeat,
    private readonly plan: ThrowPlan,
    private readonly toss: Toss,
  ) {
    const { shape, die } = toss.piece;
    this.surface = new PlainSurface(parent, (context) => this.paint(context));
    Object.assign(this.surface.canvas.dataset, { shape, sides: die.sides, role: die.role });
  }

  put(track: Track): void {
    this.track = track;
    this.restingRadius = track(this.toss.lands).radius;
    this.reach = Math.ceil(REACH * Math.max(track(0).radius, this.restingRadius));
    this.surface.put({ x: -this.reach, y: -this.reach, scale: 1 }, { width: this.reach * 2, height: this.reach * 2 });
    this.surface.repaint();
  }

  /** Shows it as it is this many milliseconds into the roll. */
  seek(time: number): void {
    const { beat, plan, toss } = this;
    const { die } = toss.piece;
    const dimming = lies(die) ? 1 : phase(time, plan.landed, plan.landed + LIGHTING_MS);
    const tempts = die.role === 'house' && beat.effect === 'tempt';
    const progress = {
      flown: die.motion === 'still' ? 1 : phase(time, toss.start, toss.lands),
      dimmed: isDropped(die) ? dimming : 0,
      lit: die.mark ? phase(time, toss.lights, toss.lights + LIGHTING_MS) : 0,
      flared: die.motion === 'dragged' ? 1 : tempts ? phase(time, plan.reveal, plan.reveal + FLARING_MS) : 0,
    };
    if (!dequal(progress, this.progress)) this.surface.repaint();
    this.progress = progress;
    this.flying = this.track?.(time);
    const alpha = lies(die) ? 1 : phase(progress.flown, 0, 0.03);
    this.surface.pose({ x: this.flying?.x, y: this.flying?.y, alpha });
  }

  remove(): void {
    this.surface.remove();
  }

  private paint(context: Context): void {
    if (!this.flying) return;
    const { piece, flight } = this.toss;
    const { flown, dimmed, lit, flared } = this.progress;
    const { orientation, height, radius } = this.flying;
    const skin = skinFor(piece.die, this.beat);
    const size = radius * lerp(1, 0.76, easeOut(dimmed));
    context.transform(size, 0, 0, size, this.reach, this.reach);
    if (skin.glow) paintAura(context, (0.55 + 0.45 * flared) * (1 - dimmed));
    else if (this.plan.tosses.length <= MOST_SHADOWS) paintShadow(context, height);
    if (lit && piece.die.mark) paintMark(context, piece.die.mark, lit);

    const pop = mood.calm ? 0 : 0.12 * swell(lit);
    const swollen = 1 + LOOMING * height + pop + 0.06 * overshoot(flared);
    const settled = lies(piece.die) ? 1 : phase(flown, Math.max(0.92, flight.stops), 1);
    const fast = !lies(piece.die) && flown < flight.stops * 0.8;
    const pixels = this.restingRadius * devicePixelRatio;
    context.scale(swollen, swollen);
    paintDie(context, { piece, skin, orientation, pixels, settled, dimmed, fast });
    if (dimmed) paintStrike(context, dimmed);
    // Tests and scripts work out the top face from what was really drawn.
    if (flown === 1) this.surface.canvas.dataset.orientation = [...orientation].join();
  }
}
