import type { Figure, Widget } from '../../../engine/screen/widgets.ts';
import type { Change, Drawing } from '../../draw/animated-surface.ts';
import { drawBackground, drawCameraBand } from '../../draw/background.ts';
import { widthOf } from '../../draw/fonts.ts';
import type { Pen } from '../../draw/pen.ts';
import type { Size } from '../../draw/surface.ts';
import { drawPortrait, PORTRAIT_SHAPE, stateOf } from '../../looks/portrait.ts';
import { WIDE_BAND } from '../../places/seats.ts';
import { drawFigure, figureWidthOf } from '../../widgets/figure.ts';
import { rowsOf } from '../../widgets/rows.ts';
import { durationOf } from '../../widgets/stack.ts';
import { ROW, SMALL } from '../../widgets/widget.ts';
import { drawDanger, HEALTH_HEIGHT } from './health.ts';
import { lightOf } from './lettering.ts';
import { drawSideBySide, drawStacked, drawTags, HEADING, LINE } from './lines.ts';
import { bylineOf, type Nameplate } from './nameplate.ts';
import { accentOf } from './signs.ts';

const PAD = 12;
/** Under this width there is no portrait. */
const WITH_PORTRAIT = 340;
/** The room above a nameplate that stands free. */
export const TAGS_HEIGHT = 39;

const figureOf = (widgets: Widget[]): Figure | undefined => widgets.find((widget) => widget.kind === 'figure');

const portraitOf = ({ width, height }: Size): Size => {
  const tall = width < WITH_PORTRAIT ? 0 : Math.min(height - 12, width / 5, 124);
  return { width: tall * PORTRAIT_SHAPE, height: tall };
};

/** The stretch between the portrait at the left and a figure at the right, which holds all the rest. */
function middleOf(plate: Nameplate, size: Size): { left: number; room: number } {
  const { width: portrait } = portraitOf(size);
  const left = PAD + (portrait ? portrait + PAD : 0);
  const figure = figureOf(plate.widgets) ? figureWidthOf(figureHeightOf(size)) + 10 : 0;
  return { left, room: size.width - left - PAD - figure };
}

const figureHeightOf = ({ width, height }: Size): number => Math.min(height - 14, width / 4);

/** The height of a nameplate outside a camera. It does not change with a wound, so that nothing has to move. */
export function heightFor(plate: Nameplate, width: number, roomy: boolean): number {
  const above = HEADING + (bylineOf(plate) ? LINE : 0) + 10;
  const wounded = plate.widgets.map((widget) =>
    widget.kind === 'meter' && widget.chips ? { ...widget, chips: [{ text: '' }] } : widget,
  );
  const rows = rowsOf(wounded, middleOf(plate, { width, height: above + ROW * (roomy ? 3 : 1) }).room, roomy);
  return above + Math.max(1, rows) * ROW;
}

/** `signed` puts the signs on the plate itself, since in a camera there is a face above it. */
function drawPlate(pen: Pen, change: Change<Nameplate>, size: Size, signed: boolean): number {
  const { now, before } = change;
  const portrait = portraitOf(size);
  if (portrait.height)
    pen.posed({ x: PAD, y: (size.height - portrait.height) / 2 }, () =>
      drawPortrait(pen, portrait, { name: now.name, picture: now.portrait, state: stateOf(now) }),
    );
  const { left, room } = middleOf(now, size);
  pen.posed({ x: left }, () =>
    size.width >= WIDE_BAND
      ? drawSideBySide(pen, change, room, size.height)
      : drawStacked(pen, change, room, size.height, signed),
  );
  const figure = figureOf(now.widgets);
  const tall = figureHeightOf(size);
  if (figure)
    pen.posed({ x: left + room + 10, y: (size.height - tall) / 2, alpha: lightOf(change) }, () =>
      drawFigure(pen, { ...change, now: figure, before: figureOf(before.widgets) ?? figure }, tall),
    );
  return size.height;
}

/** The GM has only a name to show, so their ground ends after it. */
function groundWidthOf(plate: Nameplate, size: Size): number {
  if (plate.id !== 'gm') return size.width;
  const words = Math.max(widthOf(plate.name, { size: 46, face: 'display' }), widthOf(bylineOf(plate), SMALL));
  return Math.min(size.width, middleOf(plate, size).left + words + PAD * 3);
}

/** A nameplate along the foot of a camera. */
export const BAND: Drawing<Nameplate> = {
  bleed: 8,
  duration: (before, now) => durationOf(before.widgets, now.widgets),
  background(pen, change, size) {
    drawCameraBand(pen, { ...size, width: groundWidthOf(change.now, size) }, accentOf(change.now));
    drawDanger(pen, change, size);
  },
  content: (pen, change, width, height) => drawPlate(pen, change, { width, height }, true),
};

/** A nameplate that stands free, with its signs above it. */
export const PLATE: Drawing<Nameplate> = {
  bleed: 40,
  duration: BAND.duration,
  background(pen, change, size) {
    drawBackground(pen, size, accentOf(change.now));
    drawDanger(pen, change, size);
    const scale = size.width < WITH_PORTRAIT ? 1 : TAGS_HEIGHT / HEALTH_HEIGHT;
    pen.posed({ y: -HEALTH_HEIGHT * scale, scale }, () => drawTags(pen, change, size.width / scale));
  },
  content: (pen, change, width, height) => drawPlate(pen, change, { width, height }, false),
};
