import type { Tone } from '../../engine/screen/theme.ts';
import { css } from '../draw/colour.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { layer } from '../draw/surface.ts';
import type { Cell } from './cells.ts';

/** A light frame that says whose camera to watch. It is a border, since a canvas of that size would cost far more. */
export class CameraFrame {
  private readonly element: HTMLElement;

  constructor(parent: HTMLElement) {
    this.element = Object.assign(layer(parent), { hidden: true, className: 'camera-frame' });
  }

  put({ camera, scale }: Cell): void {
    this.element.hidden = !camera;
    if (!camera) return;
    Object.assign(this.element.style, {
      boxSizing: 'border-box',
      transform: `translate(${Math.round(camera.x)}px, ${Math.round(camera.y)}px)`,
      width: `${Math.round(camera.width)}px`,
      height: `${Math.round(camera.height)}px`,
      borderStyle: 'solid',
      borderWidth: `${Math.ceil(4 * scale)}px`,
      // The dark line inside it keeps it in sight over a white wall.
      boxShadow: `inset 0 0 0 ${Math.ceil(2 * scale)}px ${css(colours.ground, 0.7)}`,
    });
  }

  colour(tone: Tone | undefined): void {
    this.element.style.borderColor = css(colourOf(tone));
  }

  remove(): void {
    this.element.remove();
  }
}
