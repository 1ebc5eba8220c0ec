import { gsap } from 'gsap/gsap-core';
import { mood } from './mood.ts';

export interface Motion {
  /** Jumps to the end. */
  finish(): void;
}

const running = new Set<ReturnType<typeof gsap.to>>();
let instant = false;
let changed = (): void => {};

// The controller's clock does not wait for a slow frame, so neither does ours.
gsap.ticker.lagSmoothing(0);
// GSAP's own sleep can fall on the very tick that wakes it for a new tween, which then never moves.
gsap.config({ autoSleep: 0 });
gsap.ticker.sleep();

export const isMoving = (): boolean => running.size > 0;

export function whenMotionChanges(listener: () => void): void {
  changed = listener;
}

function sleepIfStill(): void {
  if (isMoving()) return;
  gsap.ticker.sleep();
  changed();
}

/** Calls `step` with 0, with the share of the time gone by on each frame, and at last with 1. */
export function animate(milliseconds: number, step: (share: number) => void, done?: () => void): Motion {
  if (instant || milliseconds <= 0) {
    step(1);
    done?.();
    return { finish: () => {} };
  }
  const clock = { share: 0 };
  const tween = gsap.to(clock, {
    share: 1,
    duration: milliseconds / 1000,
    ease: 'none',
    lazy: false,
    onUpdate: () => step(clock.share),
    onComplete: () => {
      running.delete(tween);
      done?.();
      queueMicrotask(sleepIfStill);
    },
  });
  running.add(tween);
  step(0);
  changed();
  return { finish: () => running.has(tween) && tween.progress(1) };
}

/** While nobody can see the page, everything arrives at its end at once. */
export function skipMotion(skip: boolean): void {
  instant = skip;
  if (skip) for (const tween of running) tween.progress(1);
}

/** Shakes something sideways, less and less. Calm mode drops it. */
export function shake(strength: number, move: (x: number, y: number) => void): void {
  if (mood.calm) return;
  animate(380, (share) => {
    const reach = strength * (1 - share) ** 2;
    move(Math.sin(share * 34) * reach, Math.sin(share * 23) * reach * 0.45);
  });
}
