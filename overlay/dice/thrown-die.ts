import { dequal } from 'dequal';
import type { quat } from 'gl-matrix';
import { isDropped, lies } from '../../engine/screen/beats.ts';
import { easeIn, easeOut, lerp, overshoot, phase, swell } from '../draw/easing.ts';
import { colours, mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { randomBetween } from '../draw/random.ts';
import { type Position, Surface } from '../draw/surface.ts';
import { drawDie } from './draw-die.ts';
import { type Flying, flightTo } from './flight.ts';
import { materialOf } from './material.ts';
import { Shadow } from './shadow.ts';
import type { ThrowPlan, Toss } from './throw-plan.ts';
import { CLOSING, type RestingPlace } from './tray.ts';

/** How far a die's surface reaches from its centre, in radii: room to fly high, and for any glow. */
const REACH = { plain: 1.3, glowing: 1.5 };
/** In a larger heap the dice are too small for shadows to show. */
const MOST_SHADOWS = 24;
const LIGHTING_MS = 220;

interface DieSetup {
  toss: Toss;
  plan: ThrowPlan;
  resting: quat;
  /** Where it leaves the hand, measured from its resting place. */
  from: { x: number; y: number };
  colour?: string;
  /** It flares up with the verdict. */
  flares: boolean;
}

/** One die on the stage, on a surface of its own that travels with it. */
export class ThrownDie {
  private readonly surface: Surface;
  private readonly shadow?: Shadow;
  private readonly reach: number;
  private readonly flight: (share: number) => Flying;
  /** How far each of its animations has come, from 0 to 1. The die is painted again only when one of them moves. */
  private progress = { flown: 0, dimmed: 0, lit: 0, flared: 0 };
  private radius = 0;
  private scale = 1;

  constructor(
    parent: HTMLElement,
    private readonly setup: DieSetup,
  ) {
    const { toss, plan, resting, from } = setup;
    const { motion, role, sides, mark } = toss.piece.die;
    this.reach = role === 'normal' && !mark ? REACH.plain : REACH.glowing;
    if (role === 'normal' && plan.tosses.length <= MOST_SHADOWS) this.shadow = new Shadow(parent);
    // A dragged die and the rest close the gap between them.
    const apart = motion === 'dragged' ? CLOSING : -CLOSING;
    this.flight = lies(toss.piece.die)
      ? (share) => ({ x: apart * this.radius * (1 - easeIn(share)), y: 0, height: 0, orientation: resting })
      : flightTo(resting, from, randomBetween);
    this.surface = new Surface(parent, (pen) => this.draw(pen));
    Object.assign(this.surface.canvas.dataset, { shape: toss.piece.shape, sides, role });
  }

  /** `centre` is the middle of the tray. */
  put(centre: Position, { x, y, radius }: RestingPlace): void {
    const { scale } = centre;
    const reach = radius * this.reach;
    this.radius = radius;
    this.scale = scale;

    const restingPlace = { x: centre.x + x * scale, y: centre.y + y * scale, scale };
    const corner = { x: restingPlace.x - reach * scale, y: restingPlace.y - reach * scale, scale };
    this.shadow?.put(restingPlace, radius);
    this.surface.put(corner, { width: reach * 2, height: reach * 2 });
  }

  /** Shows it as it is this many milliseconds into the roll. */
  seek(time: number): void {
    const { toss, plan, flares } = this.setup;
    const { mark, motion } = toss.piece.die;
    const lay = lies(toss.piece.die);
    const dimming = lay ? 1 : phase(time, plan.landed, plan.landed + LIGHTING_MS);
    const progress = {
      flown: phase(time, toss.start, toss.lands),
      dimmed: isDropped(toss.piece.die) ? dimming : 0,
      lit: mark ? phase(time, toss.lights, toss.lights + LIGHTING_MS) : 0,
      flared: motion === 'dragged' ? 1 : flares ? phase(time, plan.reveal, plan.reveal + 400) : 0,
    };
    if (!dequal(progress, this.progress)) this.surface.repaint();
    this.progress = progress;
    const { x, y, height } = this.flight(progress.flown);
    const alpha = lay ? 1 : phase(progress.flown, 0, 0.07);
    this.surface.pose({ x, y: y - height * this.radius * 1.15, alpha });
    this.shadow?.follow(x, y, height, alpha * (1 - progress.dimmed / 2));
  }

  remove(): void {
    this.surface.remove();
    this.shadow?.remove();
  }

  private draw(pen: Pen): void {
    const { toss, colour } = this.setup;
    const { piece } = toss;
    const { flown, dimmed, lit, flared } = this.progress;
    const { orientation, height } = this.flight(flown);
    const material = materialOf(piece.die.role, colour);
    const { radius } = this;
    const reach = radius * this.reach;
    const pop = mood.calm ? 0 : 0.14 * swell(lit);
    const scale = (1 + 0.16 * height + pop + 0.1 * overshoot(flared)) * lerp(1, 0.76, easeOut(dimmed));

    pen.posed({ x: reach, y: reach }, () => {
      if (material.aura)
        pen.glow(0, 0, reach, reach, { colour: material.aura, alpha: (0.5 + 0.5 * flared) * (1 - dimmed) });
      if (lit) this.drawMark(pen, lit);
      const settled = lies(piece.die) ? 1 : phase(flown, 0.8, 1);
      const pixels = radius * this.scale * devicePixelRatio;
      drawDie(pen, { piece, material, orientation, radius: radius * scale, pixels, settled, dimmed });
    });
    // Tests and scripts work out the top face from what was really drawn.
    if (flown === 1) this.surface.canvas.dataset.orientation = [...orientation].join();
  }

  /** A hit lies in a ring of light, and a dreadful die in a ring of thorns. */
  private drawMark(pen: Pen, lit: number): void {
    const hit = this.setup.toss.piece.die.mark === 'hit';
    const colour = hit ? colours.good : colours.bad;
    const { radius } = this;
    const ring = radius * lerp(0.8, 1.02, easeOut(lit));
    pen.glow(0, 0, radius * this.reach, radius * this.reach, { colour, alpha: lit });
    if (hit) {
      pen.disc(0, 0, ring, { colour, alpha: lit, stroke: radius * 0.07 });
      return;
    }
    const thorns = Array.from({ length: 28 }, (_, point) => {
      const reach = ring * (point % 2 ? 0.88 : 1.14);
      return [Math.cos((point * Math.PI) / 14) * reach, Math.sin((point * Math.PI) / 14) * reach];
    });
    pen.shape(thorns.flat(), { colour, alpha: lit });
  }
}
