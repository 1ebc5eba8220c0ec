import type { Beat, Effect } from '../../engine/screen/beats.ts';
import type { Rect } from '../../wire/cameras.ts';
import { phase } from '../draw/easing.ts';
import { colourOf, colours, mood } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import type { Pen, Pose } from '../draw/pen.ts';
import { type Size, Surface } from '../draw/surface.ts';

/** How far a colour creeps in from each edge of the camera, as shares of it that stop short of the face zone. */
interface Touch {
  sides?: number;
  top?: number;
  bottom?: number;
  /** The share of its time that it takes to come on. */
  onset: number;
  milliseconds: number;
}

const TOUCHES: Partial<Record<Effect, Touch>> = {
  wound: { sides: 0.2, top: 0.1, bottom: 0.2, onset: 0.06, milliseconds: 900 },
  doom: { top: 0.1, sides: 0.06, onset: 0.25, milliseconds: 1200 },
  relief: { sides: 0.12, onset: 0.45, milliseconds: 1200 },
  fall: { sides: 0.3, top: 0.1, bottom: 0.25, onset: 0.5, milliseconds: 1700 },
};

/** Touches that came closer together than this would be more than three flashes a second. */
const APART_MS = 400;
let touchedAt = Number.NEGATIVE_INFINITY;

function drawTouch(pen: Pen, { width, height }: Size, { effect, tone }: Beat, touch: Touch): void {
  const { sides = 0, top = 0, bottom = 0 } = touch;
  const paint = { colour: effect === 'fall' ? colours.ground : colourOf(tone, effect === 'relief' ? 'good' : 'bad') };
  const edge = (pose: Pose, depth: number, length: number): void => {
    if (depth) pen.posed(pose, () => pen.fade(0, 0, depth, length, paint));
  };
  edge({}, width * sides, height);
  edge({ x: width, squeeze: -1 }, width * sides, height);
  edge({ x: width, turn: Math.PI / 2 }, height * top, width);
  edge({ y: height, turn: -Math.PI / 2 }, height * bottom, width);
}

/** Colours the edges of a camera for a moment, if the beat's effect calls for it. In calm mode it swells, and is faint. */
export function touchCamera(parent: HTMLElement, beat: Beat, camera: Rect | undefined): Motion | undefined {
  const touch = beat.effect && TOUCHES[beat.effect];
  if (!touch || !camera || performance.now() - touchedAt < APART_MS) return undefined;
  touchedAt = performance.now();
  const [onset, strength] = mood.calm ? [0.5, 0.35] : [touch.onset, 0.85];
  const surface = new Surface(parent, (pen, size) => drawTouch(pen, size, beat, touch), 0, 0.25);

  surface.put({ ...camera, scale: 1 }, camera);
  const glow = (share: number): void =>
    surface.pose({ alpha: strength * Math.min(phase(share, 0, onset), 1 - phase(share, onset, 1)) });
  return animate(touch.milliseconds, glow, () => surface.remove());
}
