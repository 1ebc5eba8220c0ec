import type { Widget } from '../../../engine/screen/widgets.ts';
import type { Change, Drawing } from '../../draw/animated-surface.ts';
import { drawBackground } from '../../draw/background.ts';
import { SMALLEST, widthOf, wrap } from '../../draw/fonts.ts';
import { colours } from '../../draw/mood.ts';
import { measure, type Pen } from '../../draw/pen.ts';
import { drawPortrait, PORTRAIT_SHAPE, stateOf } from '../../looks/portrait.ts';
import { NARROW } from '../../places/forms.ts';
import { drawRows, rowsOf } from '../../widgets/rows.ts';
import { durationOf } from '../../widgets/stack.ts';
import { ROW, SMALL } from '../../widgets/widget.ts';
import { drawHealth, HEALTH_HEIGHT, healthSignOf, healthWidthOf } from './health.ts';
import { drawBadge, drawName, lightOf } from './lettering.ts';
import { widgetsOf } from './lines.ts';
import type { Nameplate } from './nameplate.ts';
import { drawSigns, leastForSigns } from './signs.ts';

/** At this width a foe's art is large, and stands on top of its words. */
export const WITH_LARGE_ART = 248;
const PAD = 10;
const LINE = 26;
const ART = { small: 50, large: 150 };
const NAME = { size: SMALLEST, face: 'display' } as const;
const BOLD = { ...SMALL, face: 'bold' } as const;

const STANCES = {
  enemy: { text: 'ENEMY', tone: 'bad' },
  ally: { text: 'ALLY', tone: 'good' },
  neutral: { text: 'NEUTRAL', tone: 'muted' },
} as const;
const stanceOf = ({ stance }: Nameplate) => STANCES[stance ?? 'enemy'];
const stanceWidthOf = (plate: Nameplate): number => widthOf(stanceOf(plate).text, BOLD) + 14;

/** A foe has no room for a figure, so its limbs are bars. */
const flattened = (widgets: Widget[]): Widget[] =>
  widgets.flatMap((widget): Widget[] =>
    widget.kind === 'figure'
      ? widget.limbs.map(({ limb, label, value, max }) => ({
          kind: 'meter',
          look: 'bar',
          id: limb,
          label,
          value,
          max,
          caption: `${value}/${max}`,
          tone: 'bad',
        }))
      : [widget],
  );

/** A long name takes two lines. If it is still cut, it keeps the number that tells it from its kin. */
function linesOf(name: string, room: number): string[] {
  const [, words = name, number = ''] = /^(.+)( \d+)$/.exec(name) ?? [];
  const whole = wrap(name, NAME, room - 2, 2);
  if (!number || whole.at(-1)?.endsWith(number.trim())) return whole;
  const cut = wrap(words, NAME, room - 2 - widthOf(number, NAME), 2);
  return cut.map((line, place) => (place === cut.length - 1 ? line + number : line));
}

function drawArt(pen: Pen, plate: Nameplate, height: number): void {
  const portrait = { name: plate.name, picture: plate.portrait, foe: !plate.stance, state: stateOf(plate) };
  drawPortrait(pen, { width: height * PORTRAIT_SHAPE, height }, portrait);
}

function drawStance(pen: Pen, plate: Nameplate): number {
  const { text, tone } = stanceOf(plate);
  const width = stanceWidthOf(plate);
  pen.box(0, 0, width, 27, { colour: colours[tone] }, 3);
  pen.write(text, width / 2, 22, { ...BOLD, colour: colours.ground, align: 'centre' });
  return width;
}

/** Its numbers, if they are public. Gives their height. */
function drawNumbers(pen: Pen, change: Change<Nameplate>, width: number): number {
  const { now, before } = widgetsOf(change);
  const widgets = { ...change, now: flattened(now), before: flattened(before) };
  const inner = width - PAD * 2;
  const most = Math.min(3, rowsOf(widgets.now, inner, true));
  const rows = pen.posed({ x: PAD, alpha: lightOf(change) }, () => drawRows(pen, widgets, inner, most));
  return rows && rows * ROW + 7;
}

function drawSmall(pen: Pen, change: Change<Nameplate>, width: number): number {
  const { now } = change;
  const left = width > NARROW ? PAD * 2 + ART.small * PORTRAIT_SHAPE : PAD;
  const room = width - left - PAD;
  if (width > NARROW) pen.posed({ x: PAD, y: 6 }, () => drawArt(pen, now, ART.small));
  const lines = linesOf(now.name, room);
  const size = lines.length > 1 ? SMALLEST : 26;
  for (const [place, line] of lines.entries())
    pen.posed({ x: left, y: 28 + place * LINE }, () => drawName(pen, change, size, room, line));

  const y = 5 + lines.length * LINE;
  const free = room - pen.posed({ x: width - PAD, y: y + 24 }, () => drawBadge(pen, change, 28, 0, false));
  const health = healthSignOf(now);
  const said = health ? widthOf(health.text, BOLD) + 6 : 0;
  const sign = leastForSigns(now);
  // An enemy is what a viewer expects here, so that is the first word to go.
  const named = now.stance || stanceWidthOf(now) + sign + (health?.level ? said : 0) <= free;
  let x = named ? pen.posed({ x: left, y }, () => drawStance(pen, now)) + 6 : 0;
  if (health && x + said + sign <= free + 6) {
    pen.write(health.text, left + x, y + 22, { ...BOLD, colour: colours[health.tone] });
    x += said;
  }
  pen.posed({ x: left + x, y }, () => drawSigns(pen, change, free - x));
  return y + 32 + pen.posed({ y: y + 32 }, () => drawNumbers(pen, change, width));
}

/** The words under large art. Gives their height. */
function drawUnderArt(pen: Pen, change: Change<Nameplate>, width: number): number {
  const { now } = change;
  const room = width - PAD * 2;
  const centred = (y: number, draw: (pen: Pen) => number, own = measure(draw)) =>
    pen.posed({ x: (width - own) / 2, y }, () => draw(pen));
  const lines = linesOf(now.name, room);
  const size = lines.length > 1 ? SMALLEST : 38;
  for (const [place, line] of lines.entries())
    centred(lines.length > 1 ? 38 + place * LINE : 51, (each) => drawName(each, change, size, room, line));
  const y = 46 + (lines.length > 1 ? LINE : 14);
  const counted = pen.posed({ x: width - PAD, y: y + 26 }, () => drawBadge(pen, change, 28, 0, false));
  const free = room - counted * 2;
  centred(y, (each) => drawHealth(each, change, free), Math.min(free, healthWidthOf(now)));
  const foot = y + HEALTH_HEIGHT + 6;
  return foot + (pen.posed({ y: foot }, () => drawNumbers(pen, change, width)) || 4);
}

function drawLarge(pen: Pen, change: Change<Nameplate>, width: number): number {
  const { now } = change;
  const colour = colours[stanceOf(now).tone];
  const top = ART.large - 8;
  const height = measure((ruler) => drawUnderArt(ruler, change, width));
  pen.glow(width / 2, top * 0.6, width / 2, top * 0.75, { colour: colours.ground, alpha: 0.9 });
  pen.glow(width / 2, top * 0.6, width / 2, top * 0.7, { colour, alpha: 0.5 * lightOf(change) });
  pen.posed({ x: (width - ART.large * PORTRAIT_SHAPE) / 2 }, () => drawArt(pen, now, ART.large));
  pen.posed({ y: top }, () => {
    drawBackground(pen, { width, height }, colour);
    const stance = stanceWidthOf(now) + 6;
    const signs = measure((ruler) => drawSigns(ruler, change, width - stance));
    pen.posed({ x: (width - stance - signs + 6) / 2, y: -12 }, () => {
      drawStance(pen, now);
      pen.posed({ x: stance }, () => drawSigns(pen, change, width - stance));
    });
    drawUnderArt(pen, change, width);
  });
  return top + height;
}

/** A revealed foe: its art, its name, whose side it is on and how hurt it is, and its numbers if they are public. */
export const FOE_PLATE: Drawing<Nameplate> = {
  bleed: 24,
  duration: (before, now) => durationOf(before.widgets, now.widgets),
  background(pen, { now }, size) {
    if (size.width !== WITH_LARGE_ART) drawBackground(pen, size, colours[stanceOf(now).tone]);
  },
  content: (pen, change, width) => (width === WITH_LARGE_ART ? drawLarge : drawSmall)(pen, change, width),
};
