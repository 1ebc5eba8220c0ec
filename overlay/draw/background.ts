import { look } from '../looks/index.ts';
import { type Colour, mix } from './colour.ts';
import { clamp } from './easing.ts';
import { colours, mood, unlit } from './mood.ts';
import type { Pen } from './pen.ts';
import { seededRandom } from './random.ts';
import type { Size } from './surface.ts';

export const PADDING = 18;

/** The accent at rest, so that a ground with a colour of its own stands out. */
const trim = (): Colour => mix(colours.ground, colours.accent, 0.55);

/** The dark ground of a nameplate or any other box. */
export const drawBackground = (pen: Pen, size: Size, accent = trim()): void => look().grounds.box(pen, size, accent);

/** The ground of a nameplate that runs along the foot of a camera. */
export const drawCameraBand = (pen: Pen, size: Size, accent = trim()): void => look().grounds.band(pen, size, accent);

/** The ground of a roll's or a banner's words, which stand beside a face for a few seconds. */
export const drawCaptionGround = (pen: Pen, size: Size, accent = trim()): void =>
  look().grounds.caption(pen, size, accent);

/** The light ground of a card. It gives the colour to write on it in. */
export const drawPaper = (pen: Pen, size: Size): Colour => look().grounds.paper(pen, size);

/** Where each crack starts, as a share of the width, and whether on the top rim. */
const CRACKS = [
  { along: 0.97, top: false },
  { along: 0.02, top: false },
  { along: 0.72, top: true },
  { along: 0.62, top: false },
  { along: 0.04, top: true },
];

/** With each step of dread, one more crack runs along the rim, clear of the words. From the third they smoulder. */
export function drawCracks(pen: Pen, { width, height }: Size, name: string): void {
  const heat = clamp((mood.dread - 2) / 3) ** 0.6;
  const colour = mix(mix(unlit(), colours.ink, 0.3), colours.doom, heat);
  CRACKS.slice(0, Math.ceil(mood.dread)).forEach(({ along, top }, crack) => {
    const random = seededRandom(`${crack} ${name}`);
    const way = along > 0.5 ? -1 : 1;
    const inwards = (depth: number): number => (top ? 3 + depth : height - depth);
    let [x, y] = [width * along + way * random(4, 30), inwards(0)];
    pen.glow(x + way * 44, y, 92, 22, { colour: colours.doom, alpha: heat * 0.42 });
    for (let joint = 0; joint < 9 * clamp(mood.dread - crack); joint++) {
      const from = [x, y];
      [x, y] = [x + way * random(5, 11 + mood.dread * 2), inwards(joint % 2 ? random(3, 8) : random(8, 13))];
      const ink = { colour, stroke: 2.8 - joint * 0.25, alpha: 1 - joint * 0.07 };
      pen.line([...from, x, y], ink);
      if (joint % 4 === 1) pen.line([x, y, x + way * random(4, 14), inwards(0)], { ...ink, stroke: 1.2 });
      if (joint % 4 === 2)
        pen.line([x, y, x + way * random(3, 10), inwards(random(17, 22))], { ...ink, stroke: 1, alpha: 0.5 });
    }
  });
}
