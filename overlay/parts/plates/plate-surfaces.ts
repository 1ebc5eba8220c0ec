import type { Beat, Effect } from '../../../engine/screen/beats.ts';
import { AnimatedSurface, type Drawing, type Transition } from '../../draw/animated-surface.ts';
import { mix, WHITE } from '../../draw/colour.ts';
import { easeIn, easeOut, phase, swell } from '../../draw/easing.ts';
import { colours, mood } from '../../draw/mood.ts';
import { animate, shake } from '../../draw/motion.ts';
import type { Pen } from '../../draw/pen.ts';
import { layer, type Position, type Size, Surface } from '../../draw/surface.ts';
import { drawScratch } from '../../widgets/tally.ts';
import type { Nameplate } from './nameplate.ts';

/** How hard each effect shakes the plate of the one it happens to. */
const SHAKES: Partial<Record<Effect, number>> = { doom: 4, wound: 9, death: 12 };

export interface PlacedPlate {
  plate: Nameplate;
  /** A foe that comes into sight because it was hit animates from this. */
  before?: Nameplate;
  corner: Position;
  size: Size;
}

function drawClaws(pen: Pen, { width, height }: Size): void {
  pen.glow(width / 2, height / 2, width * 0.7, height * 0.6, { colour: colours.bad, alpha: 0.6 });
  for (const along of [0.1, 0.3, 0.5]) {
    const ends: Parameters<typeof drawScratch>[1] = [width * (along + 0.4), 2, width * along, height - 2];
    drawScratch(pen, ends, height / 10, colours.bad);
    drawScratch(pen, ends, height / 30, mix(colours.bad, WHITE, 0.7));
  }
}

/** The nameplates of one kind that are in sight, each on a surface of its own. */
export class PlateSurfaces {
  private readonly layer: HTMLElement;
  private shown = new Map<string, PlacedPlate & { animated: AnimatedSurface<Nameplate> }>();

  constructor(
    parent: HTMLElement,
    private readonly drawing: Drawing<Nameplate>,
  ) {
    this.layer = layer(parent);
  }

  show(plates: PlacedPlate[], transition: Transition): void {
    const old = this.shown;
    this.shown = new Map();
    for (const placed of plates) {
      const { plate, before = plate, corner, size } = placed;
      const animated = old.get(plate.id)?.animated ?? new AnimatedSurface(this.layer, this.drawing, before, transition);
      animated.show(plate, transition);
      animated.moveTo(corner, size, transition);
      this.shown.set(plate.id, { ...placed, animated });
    }
    for (const [id, { animated }] of old) if (!this.shown.has(id)) animated.leave(transition);
  }

  shakeFor({ subject = '', effect }: Beat): void {
    const shown = this.shown.get(subject);
    if (!shown || !effect) return;
    const { surface } = shown.animated;
    const strength = SHAKES[effect];
    if (strength) shake(strength, (x, y) => surface.pose({ x, y }));
    if (effect === 'wound' && !mood.calm) this.flick(shown);
    // Someone who falls sags, and their plate with them.
    if (effect === 'fall')
      animate(1100, (share) =>
        surface.pose({ y: 12 * swell(easeIn(phase(share, 0, 0.3)) / 2 + phase(share, 0.3, 1) / 2) }),
      );
  }

  /** Claws rake across the portrait, and fade. */
  private flick({ corner, size: { height } }: PlacedPlate): void {
    const claws = new Surface(this.layer, drawClaws, 20);
    claws.put(corner, { width: height, height });
    const rake = (share: number): void => {
      const behind = 1 - easeOut(phase(share, 0, 0.2));
      claws.pose({ x: 14 * behind, y: -20 * behind, alpha: (1 - behind) * (1 - phase(share, 0.45, 1)) });
    };
    animate(800, rake, () => claws.remove());
  }
}
