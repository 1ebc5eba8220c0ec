import type { Figure, Widget } from '../../../engine/screen/widgets.ts';
import type { Change, Drawing } from '../../draw/animated-surface.ts';
import { drawBackground, drawCameraBand } from '../../draw/background.ts';
import { clamp } from '../../draw/easing.ts';
import { widthOf } from '../../draw/fonts.ts';
import { measure, type Pen } from '../../draw/pen.ts';
import type { Size } from '../../draw/surface.ts';
import { drawPortrait, PORTRAIT_SHAPE, stateOf } from '../../looks/portrait.ts';
import { drawFigure, figureWidthOf } from '../../widgets/figure.ts';
import { drawRows, rowsOf } from '../../widgets/rows.ts';
import { durationOf } from '../../widgets/stack.ts';
import { numberWidthOf } from '../../widgets/tally.ts';
import { ROW, SMALL } from '../../widgets/widget.ts';
import { drawBadge, drawByline, drawName, hasCount, lightOf } from './lettering.ts';
import { bylineOf, type Nameplate } from './nameplate.ts';
import { accentOf, drawSigns, leastForSigns, SIGN_HEIGHT } from './signs.ts';

const PAD = 12;
const HEADING = 42;
const BYLINE = 28;
/** From this width the name, the meters and the tally stand side by side. */
const WIDE = 820;
/** Under this width there is no portrait. */
const WITH_PORTRAIT = 340;

const figureOf = (widgets: Widget[]): Figure | undefined => widgets.find((widget) => widget.kind === 'figure');
const widgetsOf = (change: Change<Nameplate>): Change<Widget[]> => ({
  ...change,
  now: change.now.widgets,
  before: change.before.widgets,
});

const portraitOf = ({ width, height }: Size): Size => {
  const tall = width < WITH_PORTRAIT ? 0 : Math.min(height - 12, width / 5, 124);
  return { width: tall * PORTRAIT_SHAPE, height: tall };
};

/** The stretch between the portrait at the left and a figure at the right, which holds all the rest. */
function middleOf(plate: Nameplate, size: Size): { left: number; room: number; numbered: boolean } {
  const { width: portrait } = portraitOf(size);
  const left = PAD + (portrait ? portrait + PAD : 0);
  const numbered = size.width >= 620;
  const figure = figureOf(plate.widgets) ? figureWidthOf(figureHeightOf(size), numbered) + 6 : 0;
  return { left, room: size.width - left - PAD - figure, numbered };
}

const figureHeightOf = ({ width, height }: Size): number => Math.min(height - 14, width / 4);

/** The height of a nameplate outside a camera. It does not change with a wound, so that nothing has to move. */
export function heightFor(plate: Nameplate, width: number, roomy: boolean): number {
  const above = HEADING + (bylineOf(plate) ? BYLINE : 0) + 10;
  const rows = rowsOf(plate.widgets, middleOf(plate, { width, height: above + ROW * (roomy ? 3 : 1) }).room, roomy);
  return above + Math.max(1, rows) * ROW;
}

/** The signs, and then the byline in what they leave. */
function drawSecondLine(pen: Pen, change: Change<Nameplate>, room: number, signed: boolean): void {
  const taken = signed ? drawSigns(pen, change, room) : 0;
  pen.posed({ x: taken && taken + 4, y: 22 }, () => drawByline(pen, change.now, room - taken - 4));
}

function drawSideBySide(pen: Pen, change: Change<Nameplate>, room: number, height: number): void {
  const { now } = change;
  const tally = now.badge ? clamp(room * 0.195, 110, 260) : 0;
  const meters = now.widgets.length ? clamp(room * 0.39, 250, 520) : 0;
  const named = room - tally - meters - 16;
  const lone = !bylineOf(now) && leastForSigns(now) === 0;
  pen.posed({ y: height / 2 + (lone ? 13 : -2) }, () => drawName(pen, change, 46, named));
  pen.posed({ y: height / 2 + 9 }, () => drawSecondLine(pen, change, named, true));
  const most = Math.floor((height - 10) / ROW);
  const rows = measure((ruler) => drawRows(ruler, widgetsOf(change), meters, most));
  pen.posed({ x: named + 16, y: (height - rows * ROW) / 2 + 2, alpha: lightOf(change) }, () =>
    drawRows(pen, widgetsOf(change), meters, most),
  );
  pen.posed({ x: room, y: height / 2 + 8 }, () => drawBadge(pen, change, 48, tally - 8, true));
}

/** The name and the tally are over the meters. The byline has a line between them if the meters can spare it. */
function drawStacked(pen: Pen, change: Change<Nameplate>, room: number, height: number, signed: boolean): void {
  const { now } = change;
  const spare = height - HEADING - 4 - rowsOf(now.widgets, room) * ROW;
  const byline = bylineOf(now) && spare >= BYLINE ? BYLINE : 0;
  const most = Math.floor((height - HEADING - 4 - byline) / ROW);
  const rows = measure((ruler) => drawRows(ruler, widgetsOf(change), room, most));
  const top = (height - HEADING - byline - rows * ROW) / 2;
  const size = room < 300 ? 32 : 38;

  const number = now.badge && hasCount(change) ? numberWidthOf(now.badge.value, size) : 0;
  const sign = signed && !byline ? leastForSigns(now) : 0;
  // The name comes first, and the strokes of the tally make do with what it leaves.
  const kept = number && widthOf(now.name, { size, face: 'display' }) < room ? number + 40 : number;
  const named = pen.posed({ y: top + 34 }, () => drawName(pen, change, size, room - kept - sign - 8)) + 12;
  const free = room - named - sign;
  const label = now.badge && number && byline ? widthOf(now.badge.label, SMALL) + 10 : 0;
  const counted = pen.posed({ x: room, y: top + 36 }, () =>
    drawBadge(pen, change, size, Math.max(label, Math.min(free, 190)), label > 0),
  );
  const line = byline ? { x: 0, y: top + HEADING - 1 } : { x: named, y: top + 11 };
  pen.posed(line, () => drawSecondLine(pen, change, byline ? room - label : room - named - counted, signed));
  pen.posed({ y: top + HEADING + byline, alpha: lightOf(change) }, () => drawRows(pen, widgetsOf(change), room, most));
}

/** `signed` puts the signs on the plate itself, since in a camera there is a face above it. */
function drawPlate(pen: Pen, change: Change<Nameplate>, size: Size, signed: boolean): number {
  const { now, before } = change;
  const portrait = portraitOf(size);
  if (portrait.height)
    pen.posed({ x: PAD, y: (size.height - portrait.height) / 2 }, () =>
      drawPortrait(pen, portrait, { name: now.name, picture: now.portrait, state: stateOf(now) }),
    );
  const { left, room, numbered } = middleOf(now, size);
  pen.posed({ x: left }, () =>
    size.width >= WIDE
      ? drawSideBySide(pen, change, room, size.height)
      : drawStacked(pen, change, room, size.height, signed),
  );
  const figure = figureOf(now.widgets);
  const tall = figureHeightOf(size);
  if (figure)
    pen.posed({ x: left + room + 8, y: (size.height - tall) / 2, alpha: lightOf(change) }, () =>
      drawFigure(pen, { ...change, now: figure, before: figureOf(before.widgets) ?? figure }, tall, numbered),
    );
  return size.height;
}

/** A nameplate along the foot of a camera. */
export const BAND: Drawing<Nameplate> = {
  duration: (before, now) => durationOf(before.widgets, now.widgets),
  background: (pen, { now }, size) => drawCameraBand(pen, size, accentOf(now)),
  content: (pen, change, width, height) => drawPlate(pen, change, { width, height }, true),
};

/** A nameplate that stands free, with its signs above it. */
export const PLATE: Drawing<Nameplate> = {
  duration: BAND.duration,
  background(pen, change, size) {
    drawBackground(pen, size, accentOf(change.now));
    pen.posed({ y: -SIGN_HEIGHT }, () => drawSigns(pen, change, size.width));
  },
  content: (pen, change, width, height) => drawPlate(pen, change, { width, height }, false),
};
