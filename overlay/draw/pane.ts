import { BrowserAdapter, CanvasRenderer, CanvasSource, DOMAdapter, Matrix, Ticker } from 'pixi.js';
import { Pen, type Pose } from './pen.ts';
import { forgetTextures, softwareCanvas } from './textures.ts';

export interface Size {
  width: number;
  height: number;
}

/** A top left corner in the page's pixels, and how many of those make one unit of a drawing. */
export interface Spot {
  x: number;
  y: number;
  scale: number;
}

export const offset = ({ x, y, scale }: Spot, across: number, down: number): Spot => ({
  x: x + across * scale,
  y: y + down * scale,
  scale,
});

// Even Pixi's canvas renderer probes for WebGL, which wakes a whole driver. A canvas that is 2D already says no at once.
DOMAdapter.set({ ...BrowserAdapter, createCanvas: softwareCanvas });

/** Only shaders need the eval that our policy forbids. Pixi's own way round the check would bring WebGL and WebGPU along. */
class Painter extends CanvasRenderer {
  override _unsafeEvalCheck(): void {}
}

const renderer = new Painter();
const pen = new Pen();
const panes = new Set<Pane>();
const stale = new Set<Pane>();

export async function startPainting(): Promise<void> {
  await renderer.init({ width: 1, height: 1, backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would ask for frames for ever. Panes free what they use.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
}

export function repaintAll(): void {
  for (const pane of panes) pane.repaint();
}

function paintStale(): void {
  const due = [...stale];
  stale.clear();
  for (const pane of due) pane.paint();
}

/**
 * A small canvas that holds one thing. It is painted only when that thing changes, and the browser moves and fades it
 * with no painting at all. That is why the overlay is light.
 */
export class Pane {
  readonly canvas = softwareCanvas();
  private readonly source: CanvasSource;
  private spot: Spot = { x: 0, y: 0, scale: 0 };
  private size: Size = { width: 0, height: 0 };
  private held: Pose = {};

  /** `bleed` is room on every side for what spills over. `detail` below 1 paints coarsely, for what is soft anyway. */
  constructor(
    parent: HTMLElement,
    private readonly draw: (pen: Pen) => void,
    private readonly bleed = 0,
    private readonly detail = 1,
  ) {
    this.source = new CanvasSource({ resource: this.canvas, transparent: true });
    this.canvas.addEventListener('contextrestored', () => {
      forgetTextures();
      repaintAll();
    });
    parent.append(this.canvas);
    panes.add(this);
  }

  put(spot: Spot, size: Size): void {
    const resized =
      spot.scale !== this.spot.scale || size.width !== this.size.width || size.height !== this.size.height;
    this.spot = spot;
    this.size = size;
    if (resized) {
      const density = devicePixelRatio * this.detail;
      const pixels = (units: number): number => Math.max(1, Math.ceil((units + this.bleed * 2) * spot.scale * density));
      this.source.resize(pixels(size.width), pixels(size.height));
      this.canvas.style.width = `${this.canvas.width / density}px`;
      this.canvas.style.height = `${this.canvas.height / density}px`;
      this.repaint();
    }
    this.pose(this.held);
  }

  /** Holds the finished picture off its spot, scaled about its centre or faded. */
  pose(pose: Pose): void {
    const { x = 0, y = 0, scale = 1, squeeze = 1, alpha = 1 } = pose;
    this.held = pose;
    // Whole pixels keep it sharp, and spare the compositor from filtering.
    const left = Math.round(this.spot.x + (x - this.bleed) * this.spot.scale);
    const top = Math.round(this.spot.y + (y - this.bleed) * this.spot.scale);
    this.canvas.style.transform = `matrix(${scale * squeeze},0,0,${scale},${left},${top})`;
    this.canvas.style.opacity = String(alpha);
  }

  repaint(): void {
    if (stale.size === 0) queueMicrotask(paintStale);
    stale.add(this);
  }

  paint(): void {
    if (!panes.has(this) || !this.spot.scale) return;
    const scale = this.spot.scale * devicePixelRatio * this.detail;
    const margin = Math.round(this.bleed * scale);
    this.draw(pen.clear());
    const transform = new Matrix(scale, 0, 0, scale, margin, margin);
    renderer.render({ container: pen.scene, target: this.source, transform, clear: true, clearColor: [0, 0, 0, 0] });
  }

  remove(): void {
    panes.delete(this);
    this.canvas.remove();
    this.source.destroy();
    // Gives the pixels back now, and not when the collector gets round to it.
    this.canvas.width = this.canvas.height = 0;
  }
}

/** Holds panes that move and fade together. Later layers lie over earlier ones. */
export const layer = (parent: HTMLElement): HTMLElement => parent.appendChild(document.createElement('div'));
