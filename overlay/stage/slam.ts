import { easeIn, easeOut, phase } from '../draw/easing.ts';
import { mood } from '../draw/mood.ts';
import type { Pose } from '../draw/pen.ts';

const SLAM_MS = 130;

/** How a verdict or a title arrives: slammed down from above, or in calm mode faded in. */
export function slamPose(since: number): Pose {
  if (since < 0) return { alpha: 0 };
  if (mood.calm) return { alpha: easeOut(phase(since, 0, 300)) };
  const fallen = phase(since, 0, SLAM_MS);
  return { scale: 1 + 0.4 * (1 - easeIn(fallen)), alpha: 0.35 + 0.65 * fallen };
}
