import { dequal } from 'dequal';
import type { Plate } from '../../engine/screen/view.ts';
import type { Widget } from '../../engine/screen/widgets.ts';
import { capitalised } from '../../engine/text.ts';
import type { Change } from '../draw/animated-surface.ts';
import { drawBackground, drawCracks, PADDING } from '../draw/background.ts';
import { BLACK, type Colour, mix } from '../draw/colour.ts';
import { easeOut, lerp, phase } from '../draw/easing.ts';
import { SMALLEST, widthOf } from '../draw/fonts.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import { drawWidgets, durationOf } from '../widgets/stack.ts';
import { drawCount, drawScratch, numberWidthOf } from '../widgets/tally.ts';
import type { BoxDrawing } from './box.ts';

/** The fields of a plate that the overlay draws. */
export type Nameplate = Pick<Plate, 'id' | 'name' | 'status' | 'condition' | 'badge' | 'widgets' | 'turn' | 'waiting'>;

export const nameplateOf = ({ id, name, status, condition, badge, widgets, turn, waiting }: Plate): Nameplate => ({
  id,
  name,
  status,
  condition,
  badge,
  widgets,
  turn,
  waiting,
});

/** The room that tabs need above a plate. */
export const TAB = 32;
const HEADING = 58;
const BASELINE = 46;
const NAME = { size: 42, face: 'display' } as const;
const TAB_FONT = { size: SMALLEST, face: 'bold' } as const;
const COUNT_SIZE = 42;
const WIDTH = 440;
const FIGURE_WIDTH = 190;

const isFigure = ({ kind }: Widget): boolean => kind === 'figure';

type Tab = NonNullable<Plate['status']>;

const TURNS = { now: { text: 'Up now', tone: 'good' }, done: { text: 'Done', tone: 'muted' } } as const;

export function turnTabOf({ waiting, turn }: Nameplate): Tab | undefined {
  if (waiting) return { ...waiting, text: `Waiting: ${waiting.text}` };
  return turn && TURNS[turn];
}

const lightOf = ({ condition, turn }: Nameplate): number =>
  condition === 'gone' ? 0.5 : condition === 'down' || turn === 'done' ? 0.8 : 1;

const widthOfTab = (text: string): number => widthOf(text, TAB_FONT) + 24;

/** Words on a tab above the plate, from the origin. */
function drawTab(pen: Pen, { text, tone }: Tab, width: number, risen: number): void {
  pen.posed({ y: 12 * (1 - risen), alpha: risen }, () => {
    pen.box(-1, -TAB + 1, width + 2, TAB, { colour: BLACK, alpha: 0.35, stroke: 3 });
    pen.box(-1, -TAB + 1, width + 2, TAB, { colour: colourOf(tone) });
    pen.write(text, width / 2, -7, { ...TAB_FONT, colour: colours.ground, align: 'centre', within: width - 14 });
  });
}

/**
 * What the table waits for is on the left, and the status on the right.
 * Where both will not fit, the status is left out.
 */
function drawTabs(pen: Pen, { now, before, share }: Change<Nameplate>, width: number): void {
  const risen = (tab: Tab, was: Tab | undefined): number => (dequal(tab, was) ? 1 : easeOut(phase(share, 0.3, 0.7)));
  const turnTab = turnTabOf(now);
  const taken = turnTab ? Math.min(width, widthOfTab(turnTab.text)) : 0;
  if (turnTab) drawTab(pen, turnTab, taken, risen(turnTab, turnTabOf(before)));
  const { status } = now;
  if (!status) return;
  const tab = { ...status, text: capitalised(status.text) };
  const own = Math.min(width, widthOfTab(tab.text));
  if (turnTab && taken + own + 6 > width) return;
  pen.posed({ x: width - own }, () => drawTab(pen, tab, own, risen(status, before.status)));
}

function drawHeading(pen: Pen, change: Change<Nameplate>, width: number, light: number): void {
  const { now, before, share } = change;
  const { badge } = now;
  const counted = badge && (badge.value !== 0 || (before.badge?.value ?? 0) !== 0);
  // The name comes first, and the strokes make do with what it leaves.
  const kept = counted ? numberWidthOf(badge.value, COUNT_SIZE) + (widthOf(now.name, NAME) > width ? 0 : 44) : 0;
  const colour = mix(colours.ground, colours.ink, Math.max(0.68, light));
  const named = pen.write(now.name, 0, BASELINE, { ...NAME, colour, within: width - kept, least: 26 });
  const crossed = lerp(Number(before.condition === 'gone'), Number(now.condition === 'gone'), phase(share, 0.2, 0.7));
  if (crossed) drawScratch(pen, [-8, BASELINE - 6, named + 12, BASELINE - 16], 6, colours.bad, crossed);
  if (!counted) return;
  const count = { ...change, now: badge, before: before.badge ?? { ...badge, value: 0 } };
  pen.posed({ x: width, y: BASELINE + 1 }, () => drawCount(pen, count, COUNT_SIZE, width - named - 12));
}

function drawPlateBackground(pen: Pen, change: Change<Nameplate>, size: Size, rule: Colour): void {
  const turnTab = turnTabOf(change.now);
  const tab = turnTab ?? change.now.status;
  if (turnTab) pen.glow(size.width / 2, 6, size.width / 2 + 36, 44, { colour: colourOf(turnTab.tone), alpha: 0.6 });
  drawTabs(pen, change, size.width);
  drawBackground(pen, size, tab ? colourOf(tab.tone) : rule);
}

/** A character's nameplate. In a crowded row it is narrower than its `width`. */
export const PLATE: BoxDrawing<Nameplate> = {
  width: ({ widgets }) => (widgets.some(isFigure) ? WIDTH + 60 : WIDTH),
  duration: (before, now) => durationOf(before.widgets, now.widgets),

  background(pen, change, size) {
    drawPlateBackground(pen, change, size, mix(unlit(), colours.ink, 0.2));
    drawCracks(pen, size, change.now.id);
  },

  content(pen, change, width) {
    const { now, before, share } = change;
    const light = lerp(lightOf(before), lightOf(now), phase(share, 0.3, 1));
    // Given the room, a figure stands beside the rest, which keeps the plate low.
    const beside = width >= WIDTH ? now.widgets.filter(isFigure) : [];
    const inner = width - PADDING * 2 - (beside.length ? FIGURE_WIDTH + 8 : 0);
    const stack = (widgets: Widget[], x: number, y: number, space: number): number =>
      y +
      pen.posed({ x, y, alpha: light }, () =>
        drawWidgets(pen, { ...change, now: widgets, before: before.widgets }, space),
      );
    pen.posed({ x: PADDING }, () => drawHeading(pen, change, inner, light));
    const under = stack(
      now.widgets.filter((widget) => !beside.includes(widget)),
      PADDING,
      HEADING,
      inner,
    );
    const bottom = Math.max(under, stack(beside, width - PADDING - FIGURE_WIDTH, 14, FIGURE_WIDTH));
    return bottom + (bottom > HEADING ? 12 : 6);
  },
};

/** A foe's plate is ruled in red, and dread does not crack it. */
export const FOE_PLATE: BoxDrawing<Nameplate> = {
  ...PLATE,
  width: (plate) => PLATE.width(plate) - 60,
  background: (pen, change, size) => drawPlateBackground(pen, change, size, colours.bad),
};
