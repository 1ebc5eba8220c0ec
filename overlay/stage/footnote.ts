import { widthOf, wrap } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import { animate } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { Surface } from '../draw/surface.ts';
import { itemOf, type StageItem } from './stage-item.ts';

const FONT = { size: 28 } as const;
const LINE = 34;

/** The line under the stage that explains a moment to someone who has just arrived. */
export function showFootnote(parent: HTMLElement, texts: string[]): StageItem {
  const lines = texts.flatMap((text) => wrap(text, FONT, 980, 2));
  const width = Math.max(0, ...lines.map((line) => widthOf(line, FONT))) + 48;
  const height = lines.length * LINE + 16;
  const draw = (pen: Pen): void => {
    pen.box(0, 0, width, height, { colour: colours.ground, alpha: 0.96 }, 6);
    pen.box(0, 0, width, height, { colour: colours.muted, alpha: 0.6, stroke: 1.5 }, 6);
    pen.writeLines(lines, width / 2, LINE, LINE, { ...FONT, colour: colours.ink, align: 'centre' });
  };
  const surface = new Surface(parent, draw, 2);
  const motion = animate(300, (alpha) => surface.pose({ alpha }));
  return itemOf(surface, { width, height }, motion);
}
