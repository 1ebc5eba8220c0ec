import type { Meter } from '../../engine/screen/widgets.ts';
import { mix, WHITE } from '../draw/colour.ts';
import { clamp, lerp, phase, swell } from '../draw/easing.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import { BASELINE, type DrawWidget, SMALL } from './widget.ts';

/** A pointed arch, 1 wide and 1 high, standing on the origin. */
const ARCH = [-0.5, 0, -0.5, -0.58, -0.43, -0.74, -0.26, -0.89, 0, -1, 0.26, -0.89, 0.43, -0.74, 0.5, -0.58, 0.5, 0];
const MOST_IN_A_ROW = 12;

/** A row of windows that light one by one. */
export const windows: DrawWidget<Meter> = (pen, { now, before, share, loud }, { width }) => {
  const colour = colourOf(now.tone, 'doom');
  const rows = Math.max(1, Math.ceil(now.max / MOST_IN_A_ROW));
  const columns = Math.ceil(now.max / rows);
  const pitch = Math.min(48, width / columns);
  const [across, tall] = [pitch * 0.74, Math.min(rows > 2 ? 26 : 48, pitch * 1.25)];
  const level = lerp(before.value, now.value, phase(share, 0, 0.6));

  for (let index = 0; index < now.max; index++) {
    const x = (width - pitch * columns) / 2 + pitch * ((index % columns) + 0.5);
    const y = (tall + 6) * (Math.floor(index / columns) + 1);
    const lit = clamp(level - index);
    const flare = loud && index >= before.value && lit > 0 ? swell(share) : 0;
    pen.glow(x, y - tall / 2, across * (1.15 + flare), tall * (0.95 + flare * 0.6), {
      colour,
      alpha: lit * (0.42 + flare * 0.5),
    });
    const arch = ARCH.map((value, at) => (at % 2 ? y + value * tall : x + value * across));
    pen.shape(arch, { colour: mix(unlit(), mix(colour, WHITE, flare * 0.6), lit) });
    pen.glow(x, y - tall * 0.35, across / 2, tall * 0.4, { colour: WHITE, alpha: lit * 0.4 });
    pen.box(x - 1, y - tall, 2, tall, { colour: colours.ground });
    pen.box(x - across / 2, y - tall * 0.5, across, 2, { colour: colours.ground });
  }
  const top = (tall + 6) * rows + 4;
  pen.write(now.caption ?? now.label, 0, top + BASELINE, { ...SMALL, colour: colours.muted, within: width });
  return top + 30;
};
