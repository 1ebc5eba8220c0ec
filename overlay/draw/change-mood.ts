import { dequal } from 'dequal';
import type { Palette } from '../../wire/palettes.ts';
import type { Theme } from '../../wire/theme.ts';
import type { Transition } from './animated-surface.ts';
import { fromHex, mix } from './colour.ts';
import { lerp } from './easing.ts';
import { colours, mood } from './mood.ts';
import { animate, type Motion } from './motion.ts';
import { repaintAll } from './surface.ts';

const LENGTHS: Record<Transition, number> = { live: 1200, quiet: 450, instant: 0 };
/** Every surface is painted anew at each step, so the change takes a few steps and not every frame. */
const STEPS = 12;

let goal: { theme: Palette; dread: number } | undefined;
let motion: Motion | undefined;

/** Takes the whole overlay to a game's colours and to a step of dread. */
export function changeMood({ colors: theme }: Theme, dread: number, transition: Transition, done: () => void): void {
  if (dequal(goal, { theme, dread })) return;
  goal = { theme, dread };
  motion?.finish();
  const from = { colours: { ...colours }, dread: mood.dread };
  let shown = 0;
  const step = (share: number): void => {
    const stepped = Math.floor(share * STEPS) / STEPS;
    if (stepped === shown) return;
    shown = stepped;
    for (const name of Object.keys(theme) as (keyof Palette)[]) {
      colours[name] = mix(from.colours[name], fromHex(theme[name]), stepped);
    }
    mood.dread = lerp(from.dread, dread, stepped);
    repaintAll();
  };
  motion = animate(LENGTHS[transition], step, done);
}
