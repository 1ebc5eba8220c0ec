import { colours } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import { Pane, type Size, type Spot } from '../draw/pane.ts';
import type { Pen } from '../draw/pen.ts';
import { widthOf, wrap } from '../draw/type.ts';
import type { Scene } from './scene.ts';

const TYPE = { size: 28 } as const;
const LINE = 34;

/** The line under the stage that explains a moment to someone who has just arrived. */
export class Footnote implements Scene {
  readonly size: Size;
  private readonly pane: Pane;
  private readonly motion: Motion;

  constructor(parent: HTMLElement, texts: string[]) {
    const lines = texts.flatMap((text) => wrap(text, TYPE, 980, 2));
    const width = Math.max(0, ...lines.map((line) => widthOf(line, TYPE))) + 48;
    const height = lines.length * LINE + 16;
    this.size = { width, height };
    const draw = (pen: Pen): void => {
      pen.box(0, 0, width, height, { colour: colours.ground, alpha: 0.96 }, 6);
      pen.box(0, 0, width, height, { colour: colours.muted, alpha: 0.6, stroke: 1.5 }, 6);
      pen.writeLines(lines, width / 2, LINE, LINE, { ...TYPE, colour: colours.ink, align: 'centre' });
    };
    this.pane = new Pane(parent, draw, 2);
    this.motion = animate(300, (alpha) => this.pane.pose({ alpha }));
  }

  put(corner: Spot): void {
    this.pane.put(corner, this.size);
  }

  remove(): void {
    this.motion.finish();
    this.pane.remove();
  }
}
