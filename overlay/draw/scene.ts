import { type CanvasRenderer, Container, Graphics, RenderContainer } from 'pixi.js';
import { type Picture, renderPicture } from './pictures.ts';
import { type Line, renderLines } from './text-lines.ts';

/** What a pen has drawn: runs of shapes with pictures between them, and text over them all. */
export class Scene extends Container {
  shapes = new Graphics();
  lines: Line[] = [];
  private readonly lowest = this.shapes;
  /** Each picture, and the run of shapes that lies over it. */
  private readonly upper = new Container();

  constructor() {
    super();
    const text = new RenderContainer((renderer) => renderLines(renderer as CanvasRenderer, this.lines));
    this.addChild(this.lowest, this.upper, text);
  }

  clear(): void {
    for (const child of this.upper.removeChildren()) child.destroy();
    this.shapes = this.lowest.clear();
    this.lines = [];
  }

  addPicture(picture: Picture): void {
    this.shapes = new Graphics();
    const drawn = new RenderContainer((renderer) => renderPicture(renderer as CanvasRenderer, picture));
    this.upper.addChild(drawn, this.shapes);
  }
}
