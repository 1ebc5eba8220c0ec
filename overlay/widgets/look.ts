import type { Tone } from '../../engine/screen/theme.ts';
import type { Widget } from '../../engine/screen/widgets.ts';
import type { Colour } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Change } from '../draw/tile.ts';
import { SMALLEST, widthOf } from '../draw/type.ts';

export interface Room {
  width: number;
  /** Labels share a column, so that the meters beside them line up. */
  labelWidth: number;
  /** On the table's board, where there is room to be grand. */
  board: boolean;
}

/** Draws a widget from the origin, and gives its height. */
export type Look<Kind extends Widget> = (pen: Pen, change: Change<Kind>, room: Room) => number;

export const ROW = 34;
/** Of small text in a row. */
export const BASELINE = 25.5;
export const SMALL = { size: SMALLEST } as const;

export const toneOf = (tone: Tone | undefined, otherwise: Tone = 'ink'): Colour => colours[tone ?? otherwise];

export const labelWidthOf = (label: string): number =>
  label ? Math.ceil(widthOf(label.toUpperCase(), SMALL)) + 10 : 0;

export function drawLabel(pen: Pen, label: string, within: number): void {
  if (label) pen.write(label.toUpperCase(), 0, BASELINE, { ...SMALL, colour: colours.muted, within });
}
