import type { Tone } from '../../engine/screen/theme.ts';
import { css } from '../draw/colour.ts';
import { colourOf, colours } from '../draw/mood.ts';
import { layer } from '../draw/surface.ts';
import type { Space } from './surroundings.ts';

export interface Framed extends Space {
  tone: Tone;
}

function styleOf({ camera, scale, tone }: Required<Framed>): string {
  return `
    box-sizing: border-box;
    transform: translate(${Math.round(camera.x)}px, ${Math.round(camera.y)}px);
    width: ${Math.round(camera.width)}px;
    height: ${Math.round(camera.height)}px;
    border: ${Math.ceil(4 * scale)}px solid ${css(colourOf(tone))};
    outline: ${Math.ceil(2 * scale)}px solid ${css(colours.ground, 0.7)};
    outline-offset: ${-Math.ceil(4 * scale) - Math.ceil(2 * scale)}px`;
}

/**
 * Light frames that say whose camera to watch, each with a dark line inside it that shows over a white wall.
 * They are borders, since canvases of that size would cost far more.
 */
export class CameraFrames {
  private readonly layer: HTMLElement;
  private shown = '';

  constructor(parent: HTMLElement) {
    this.layer = layer(parent);
    this.layer.id = 'camera-frames';
  }

  /** A camera that is framed twice takes the later tone. */
  show(frames: Framed[]): void {
    const styles = new Map<string, string>();
    for (const { camera, ...frame } of frames)
      if (camera) styles.set(`${camera.x} ${camera.y}`, styleOf({ ...frame, camera }));
    const shown = [...styles.values()].join();
    if (shown === this.shown) return;
    this.shown = shown;
    this.layer.replaceChildren();
    for (const style of styles.values()) layer(this.layer).style.cssText = style;
  }
}
