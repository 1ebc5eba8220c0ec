import { BrowserAdapter, CanvasRenderer, CanvasSource, DOMAdapter, Matrix, Ticker } from 'pixi.js';
// Despite its name, this lets Pixi run with no `eval`, which the page's Content-Security-Policy forbids.
import 'pixi.js/unsafe-eval';
import { Pen, type Pose } from './pen.ts';
import { forgetTextures, softwareCanvas } from './textures.ts';

export interface Size {
  width: number;
  height: number;
}

/** A top left corner in the page's pixels, and how many of those make one unit of a drawing. */
export interface Position {
  x: number;
  y: number;
  scale: number;
}

export const offset = ({ x, y, scale }: Position, across: number, down: number): Position => ({
  x: x + across * scale,
  y: y + down * scale,
  scale,
});

// Even Pixi's canvas renderer probes for WebGL, which wakes a whole driver.
// A canvas that is 2D already says no at once.
DOMAdapter.set({ ...BrowserAdapter, createCanvas: softwareCanvas });

const renderer = new CanvasRenderer();
const pen = new Pen();
const surfaces = new Set<Surface>();
const stale = new Set<Surface>();

export async function startPainting(): Promise<void> {
  await renderer.init({ width: 1, height: 1, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would ask for frames for ever. Surfaces free what they use.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
}

export function repaintAll(): void {
  for (const surface of surfaces) surface.repaint();
}

function paintStale(): void {
  const due = [...stale];
  stale.clear();
  for (const surface of due) surface.paint();
}

/**
 * A small canvas that holds one thing. It is painted only when that thing changes, and the browser moves and fades it
 * with no painting at all. That is why the overlay is light.
 */
export class Surface {
  readonly canvas = softwareCanvas();
  private readonly source: CanvasSource;
  private position: Position = { x: 0, y: 0, scale: 0 };
  private size: Size = { width: 0, height: 0 };
  private lastPose: Pose = {};

  /** `bleed` is room on every side for what spills over. `detail` below 1 paints coarsely, for what is soft anyway. */
  constructor(
    parent: HTMLElement,
    private readonly draw: (pen: Pen, size: Size) => void,
    private readonly bleed = 0,
    private readonly detail = 1,
  ) {
    this.source = new CanvasSource({ resource: this.canvas, transparent: true });
    this.canvas.addEventListener('contextrestored', () => {
      forgetTextures();
      repaintAll();
    });
    parent.append(this.canvas);
    surfaces.add(this);
  }

  put(position: Position, size: Size): void {
    const resized =
      position.scale !== this.position.scale || size.width !== this.size.width || size.height !== this.size.height;
    this.position = position;
    this.size = size;
    if (resized) {
      const density = devicePixelRatio * this.detail;
      const pixels = (units: number): number =>
        Math.max(1, Math.ceil((units + this.bleed * 2) * position.scale * density));
      this.source.resize(pixels(size.width), pixels(size.height));
      this.canvas.style.width = `${this.canvas.width / density}px`;
      this.canvas.style.height = `${this.canvas.height / density}px`;
      this.repaint();
    }
    this.pose(this.lastPose);
  }

  /** Moves, scales or fades the finished picture, with no painting. */
  pose(pose: Pose): void {
    const { x = 0, y = 0, scale = 1, squeeze = 1, alpha = 1 } = pose;
    this.lastPose = pose;
    // Whole pixels keep it sharp, and spare the compositor from filtering.
    const left = Math.round(this.position.x + (x - this.bleed) * this.position.scale);
    const top = Math.round(this.position.y + (y - this.bleed) * this.position.scale);
    this.canvas.style.transform = `matrix(${scale * squeeze},0,0,${scale},${left},${top})`;
    this.canvas.style.opacity = String(alpha);
  }

  repaint(): void {
    if (stale.size === 0) queueMicrotask(paintStale);
    stale.add(this);
  }

  paint(): void {
    if (!surfaces.has(this) || !this.position.scale) return;
    const scale = this.position.scale * devicePixelRatio * this.detail;
    const margin = Math.round(this.bleed * scale);
    this.render(new Matrix(scale, 0, 0, scale, margin, margin));
  }

  remove(): void {
    surfaces.delete(this);
    this.canvas.remove();
    this.source.destroy();
    // Gives the pixels back now, and not when the collector gets round to it.
    this.canvas.width = this.canvas.height = 0;
  }

  protected render(transform: Matrix): void {
    this.draw(pen.clear(), this.size);
    renderer.render({ container: pen.scene, target: this.source, transform, clear: true, clearColor: [0, 0, 0, 0] });
  }
}

/** A surface that is painted with no Pixi, as a die is by the painter that the pages share. */
export class PlainSurface extends Surface {
  constructor(
    parent: HTMLElement,
    private readonly paintWith: (context: CanvasRenderingContext2D) => void,
  ) {
    super(parent, () => {});
  }

  protected override render({ a, b, c, d, tx, ty }: Matrix): void {
    const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.setTransform(a, b, c, d, tx, ty);
    this.paintWith(context);
  }
}

/** Holds surfaces that move and fade together. Later layers lie over earlier ones. */
export const layer = (parent: HTMLElement): HTMLElement => parent.appendChild(document.createElement('div'));
