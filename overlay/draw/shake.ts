import { mood } from './mood.ts';
import { animate } from './motion.ts';

/** Shakes something sideways, less and less. Calm mode drops it. */
export function shake(strength: number, move: (x: number, y: number) => void): void {
  if (mood.calm) return;
  animate(380, (share) => {
    const reach = strength * (1 - share) ** 2;
    move(Math.sin(share * 34) * reach, Math.sin(share * 23) * reach * 0.45);
  });
}
