import type { Tone } from '../../engine/screen/theme.ts';
import type { Rect } from '../../wire/cameras.ts';
import { drawCaptionGround } from '../draw/background.ts';
import { easeIn } from '../draw/easing.ts';
import { colourOf, mood } from '../draw/mood.ts';
import { animate, type Motion } from '../draw/motion.ts';
import type { Pen } from '../draw/pen.ts';
import { layer, type Size, Surface } from '../draw/surface.ts';
import { type Cell, type Halves, halve } from './cells.ts';
import { type Draft, firstFitting, fitted, flushLeft, type Run } from './typeset.ts';

const SLAM_MS = 130;
const CALM_MS = 260;
const BLEED = 12;

/** A small caption gives up padding before it gives up words. */
function roomIn(box: Rect, { scale, listed }: Cell): Size {
  const [width, height] = [box.width / scale, box.height / scale];
  if (listed) return { width: width - 3, height: height + 4 };
  return { width: width - (width < 220 ? 16 : 28), height: height - (height < 200 ? 18 : 22) };
}

/** Gives the picture the largest of these shares of the cell that leaves room for one of the drafts, or else the last. */
export function halveAround(cell: Cell, drafts: Draft[], shares: number[], most: number): Halves {
  const ways = shares.map((share) => halve(cell, share, most));
  return ways.find(({ words }) => firstFitting(drafts, roomIn(words, cell))) ?? (ways.at(-1) as Halves);
}

function write(pen: Pen, runs: Run[], x: number, y: number): void {
  for (const run of runs) pen.write(run.text, x + run.x, y + run.y, { ...run, colour: colourOf(run.tone) });
}

interface CaptionStyle {
  /** The colour of the ground's trim. */
  tone?: Tone;
  /** The ground is only as wide as its words. */
  hugs?: boolean;
}

/** Words as they are set. `top` is where they start on the ground, and `blowTop` where the verdict starts among them. */
interface Placing {
  runs: Run[];
  top: number;
  blowTop: number;
  tone?: Tone;
  listed?: boolean;
}

/** Words on their own dark ground. They are painted once, and the verdict apart from the rest, so that it can strike. */
export class Caption {
  readonly layer: HTMLElement;
  private readonly ground: Surface;
  private blow?: Surface;
  private motion?: Motion;
  private set: Placing = { runs: [], top: 0, blowTop: 0 };

  constructor(parent: HTMLElement) {
    this.layer = layer(parent);
    this.ground = new Surface(this.layer, (pen, size) => this.drawGround(pen, size), BLEED);
  }

  /** It hangs from the top of a box that is under its picture, and stands in the middle of one that is beside it. */
  put({ words: box, beside }: Halves, cell: Cell, drafts: Draft[], { tone, hugs }: CaptionStyle = {}): void {
    const unit = cell.scale;
    const room = roomIn(box, cell);
    const { shrink, ...text } = fitted(drafts, room);
    const scale = unit * shrink;
    const top = (box.height / unit - room.height) / 2 / shrink;
    const width = Math.min(box.width / scale, hugs ? text.width + 56 : Number.POSITIVE_INFINITY);
    const height = text.height + top * 2;
    const x = box.x + (box.width - width * scale) / 2;
    const y = box.y + (beside || cell.listed ? (box.height - height * scale) / 2 : 0);
    // On a roster, words keep close to their own dice.
    const runs = cell.listed && beside ? flushLeft(text.runs, 3 - width / 2) : text.runs;
    const struck = runs.filter(({ strikes }) => strikes);
    const blowTop = Math.min(...struck.map((run) => run.y - run.size));
    this.set = { runs, top, blowTop, tone, listed: cell.listed };
    this.ground.put({ x, y, scale }, { width, height });
    this.ground.repaint();
    if (!struck.length) return;
    const blowHeight = Math.max(...struck.map((run) => run.y + run.size * 0.3)) - blowTop;
    this.blow ??= new Surface(this.layer, (pen, size) => this.drawBlow(pen, size), 4);
    this.blow.put({ x, y: y + (top + blowTop) * scale, scale }, { width, height: blowHeight });
    this.blow.repaint();
  }

  /** Slams the verdict down, or in calm mode fades it in. */
  strike(): void {
    const { calm } = mood;
    this.motion = animate(calm ? CALM_MS : SLAM_MS, (share) =>
      this.blow?.pose(calm ? { alpha: share } : { scale: 1.3 - 0.3 * easeIn(share), alpha: 0.35 + 0.65 * share }),
    );
  }

  remove(): void {
    this.motion?.finish();
    for (const part of [this.ground, this.blow, this.layer]) part?.remove();
  }

  private drawGround(pen: Pen, size: Size): void {
    const { runs, top, tone, listed } = this.set;
    const quiet = runs.filter(({ strikes }) => !strikes);
    if (!listed) drawCaptionGround(pen, size, tone && colourOf(tone));
    write(pen, quiet, size.width / 2, top);
  }

  private drawBlow(pen: Pen, { width }: Size): void {
    const struck = this.set.runs.filter(({ strikes }) => strikes);
    write(pen, struck, width / 2, -this.set.blowTop);
  }
}
