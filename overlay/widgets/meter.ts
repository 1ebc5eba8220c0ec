import type { Meter } from '../../engine/screen/widgets.ts';
import type { Change } from '../draw/animated-surface.ts';
import { type Colour, mix, WHITE } from '../draw/colour.ts';
import { clamp, easeInOut, easeOut, lerp, phase, swell } from '../draw/easing.ts';
import { widthOf } from '../draw/fonts.ts';
import { colourOf, colours, unlit } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import { IMPACT } from './chips.ts';
import { house } from './house.ts';
import { BASELINE, type DrawWidget, drawLabel, ROW, SMALL } from './widget.ts';

const TOP = 6;
const HEIGHT = 20;
/** A cell any narrower is lost at 480p, so the meter becomes a bar. */
const THINNEST = 7;

/** Colours the stretch between two values. */
function fill(pen: Pen, { max, look, tone }: Meter, width: number, [from, to]: [number, number], colour: Colour): void {
  const pitch = width / Math.max(1, max);
  const [low, high] = [clamp(from, 0, max), clamp(to, 0, max)];
  if (look === 'bar' || pitch < THINNEST) {
    pen.box(low * pitch, TOP, (high - low) * pitch, HEIGHT, { colour });
    return;
  }
  const gap = pitch < 12 ? 2 : 3;
  // Colour is never the only sign, so the mind's cells are round.
  const radius = tone === 'mind' ? Math.min(HEIGHT, pitch - gap) / 2 : 0;
  const height = Math.min(HEIGHT, Math.max(14, pitch - gap));
  for (let cell = Math.floor(low); cell < high; cell++) {
    const start = Math.max(cell, low);
    const across = Math.min((cell + 1) * pitch - gap, high * pitch) - start * pitch;
    pen.box(start * pitch, (ROW - height) / 2, across, height, { colour }, Math.min(radius, across / 2));
  }
}

/**
 * The wake is the stretch that was gained or lost.
 * It stays bright for a moment, so that the change's size can be seen.
 */
function levelsOf({ now, before, share }: Change<Meter>): { level: number; wake: [number, number] } {
  const level = lerp(before.value, now.value, easeOut(phase(share, IMPACT * 0.7, 0.65)));
  const behind = lerp(before.value, now.value, easeInOut(phase(share, 0.55, 1)));
  return { level, wake: [Math.min(level, behind), Math.max(level, behind)] };
}

const captionOf = ({ now, before, share }: Change<Meter>): string => (share < 0.45 ? before : now).caption ?? '';

function drawTrack(pen: Pen, change: Change<Meter>, width: number): void {
  const { now, before, share, loud } = change;
  const colour = colourOf(now.tone);
  const pitch = width / Math.max(1, now.max);
  const { level, wake } = levelsOf(change);
  fill(pen, now, width, [0, now.max], unlit());
  fill(pen, now, width, [0, level], colour);
  fill(pen, now, width, wake, mix(colour, WHITE, loud ? 0.75 : 0.25));
  if (loud && before.value !== now.value) {
    pen.glow(clamp(level, 0, now.max) * pitch, ROW / 2, 60, 34, { colour, alpha: 0.7 * swell(share) });
  }
  if (now.tick === undefined || now.tick > now.max) return;
  pen.box(now.tick * pitch - 2.5, TOP - 4, 2.5, HEIGHT + 8, { colour: colours.ink });
}

export const meter: DrawWidget<Meter> = (pen, change, space) => {
  const { now } = change;
  if (now.look === 'windows') return house(pen, change, space);
  const { width, labelWidth } = space;
  drawLabel(pen, now.label, labelWidth);
  const caption = captionOf(change);
  const captionWidth = caption ? Math.min(width * 0.45, Math.max(66, widthOf(caption, SMALL) + 12)) : 0;
  if (caption)
    pen.write(caption, width, BASELINE, { ...SMALL, colour: colours.ink, align: 'right', within: captionWidth });

  pen.posed({ x: labelWidth }, () => drawTrack(pen, change, width - labelWidth - captionWidth));
  return ROW;
};

/** A meter with its words inside it, so that two fit side by side. */
export const slimMeter: DrawWidget<Meter> = (pen, change, { width }) => {
  const { now, before, share, loud } = change;
  const colour = colourOf(now.tone);
  const { level, wake } = levelsOf(change);
  const along = (value: number): number => clamp(value / Math.max(1, now.max)) * width;
  const stretch = ([from, to]: [number, number], shade: Colour): void => {
    pen.box(along(from), 1, along(to) - along(from), ROW - 3, { colour: mix(colours.ground, shade, 0.3) });
    pen.box(along(from), ROW - 7, along(to) - along(from), 5, { colour: shade });
  };
  stretch([0, Math.max(1, now.max)], unlit());
  stretch([0, level], colour);
  stretch(wake, loud ? WHITE : colour);
  // A bar that is nearly empty has little to colour, so its frame gives the warning.
  if (now.tone === 'bad') pen.box(0, 1, width, ROW - 3, { colour, stroke: 2 });
  if (loud && before.value !== now.value)
    pen.glow(along(level), ROW / 2, 60, 40, { colour, alpha: 0.6 * swell(share) });
  const words = { ...SMALL, face: 'bold', colour: colours.ink } as const;
  const figures = { ...words, align: 'right' } as const;
  const caption = captionOf(change);
  const fits = widthOf(now.label, words) + widthOf(caption, figures) + 14 <= width;
  const taken = pen.write(fits ? caption : String(Math.round(level)), width - 4, BASELINE - 2, figures);
  pen.write(now.label, 4, BASELINE - 2, { ...words, within: width - taken - 11 });
  return ROW;
};
