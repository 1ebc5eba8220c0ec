import type { RollBeat } from '../../engine/screen/beats.ts';
import { trayFor } from '../dice/tray.ts';
import { widthOf, wrap } from '../draw/fonts.ts';
import type { Size } from '../draw/surface.ts';

/** The rows of one roll, from the top. */
export interface RollLayout extends Size {
  /** The label has a line of its own. */
  stacked: boolean;
  heading: { height: number; name: number; label: number };
  tray: Size;
  sum: { height: number; size: number; total: number };
  verdict: { height: number; size: number };
  asides: string[];
}

const withHeight = (rows: Omit<RollLayout, 'height'>): RollLayout => ({
  ...rows,
  height: rows.heading.height + rows.tray.height + rows.sum.height + rows.verdict.height,
});

const SHARED_WIDTH = 340;

/** The layout of a roll that shares the stage with others. */
export const SHARED: RollLayout = withHeight({
  width: SHARED_WIDTH,
  stacked: true,
  heading: { height: 94, name: 44, label: 24 },
  tray: { width: SHARED_WIDTH - 36, height: 104 },
  sum: { height: 54, size: 26, total: 42 },
  verdict: { height: 68, size: 46 },
  asides: [],
});

/** Lays out a roll that has the stage to itself. Its height gives nothing of the verdict away. */
export function soloLayout(beat: RollBeat, label: string, pieces: number): RollLayout {
  const tray = trayFor(pieces);
  const width = tray.width + 30;
  const heading = { name: 58, label: 34 };
  const oneLine = widthOf(beat.who, { size: heading.name, face: 'display' }) + widthOf(label, { size: heading.label });
  const stacked = oneLine > width - 50;
  const asides = wrap(beat.aside ?? '', { size: 32 }, width - 24, 2);
  const said = beat.verdict ? 142 : asides.length ? 56 : 14;
  return withHeight({
    width,
    stacked,
    heading: { ...heading, height: stacked ? 120 : 80 },
    tray,
    sum: beat.verdict
      ? { height: pieces || beat.sum ? 64 : 0, size: 38, total: 58 }
      : { height: 104, size: 40, total: 100 },
    verdict: { height: said + Math.max(0, asides.length - 1) * 38, size: 80 },
    asides,
  });
}
