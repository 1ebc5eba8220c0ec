import { gsap } from 'gsap/gsap-core';

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How far `at` has come from `start` to `end`, from 0 to 1. */
export const phase = (at: number, start: number, end: number): number =>
  at >= end ? 1 : clamp((at - start) / (end - start));

/** Rises from 0 to 1 and falls back. */
export const swell = (share: number): number => 4 * share * (1 - share);

export const easeOut = gsap.parseEase('power2.out');
export const easeIn = gsap.parseEase('power2.in');
export const easeInOut = gsap.parseEase('power2.inOut');
export const overshoot = gsap.parseEase('back.out(2)');
