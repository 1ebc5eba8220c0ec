import type { Plate } from '../../engine/screen/view.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';

/** A portrait's width as a share of its height. */
export const PORTRAIT_SHAPE = 0.8;

export interface Portrait {
  /** It picks the emblem that stands in for a picture. */
  name: string;
  /** A media id. */
  picture?: string;
  foe?: boolean;
  state?: 'wounded' | 'unconscious' | 'dead';
}

export const stateOf = ({ condition, wounded }: Pick<Plate, 'condition' | 'wounded'>): Portrait['state'] =>
  condition === 'gone' ? 'dead' : condition === 'down' ? 'unconscious' : wounded ? 'wounded' : undefined;

/** Draws a portrait in the look's frame, from the origin. */
export function drawPortrait(pen: Pen, { width, height }: Size, { name }: Portrait): void {
  pen.box(0, 0, width, height, { colour: colours.panel });
  pen.box(0, 0, width, height, { colour: colours.accent, stroke: 2 });
  const initial = { size: height * 0.6, face: 'display', colour: colours.ink, align: 'centre' } as const;
  pen.write([...name][0] ?? '', width / 2, height * 0.7, initial);
}
