import type { Widget } from '../../../engine/screen/widgets.ts';
import { capitalised } from '../../../engine/text.ts';
import type { Drawing } from '../../draw/animated-surface.ts';
import { drawBackground } from '../../draw/background.ts';
import { SMALLEST, widthOf, wrap } from '../../draw/fonts.ts';
import { colourOf, colours } from '../../draw/mood.ts';
import { drawPortrait, PORTRAIT_SHAPE, stateOf } from '../../looks/portrait.ts';
import { NARROW } from '../../places/forms.ts';
import { drawRows, rowsOf } from '../../widgets/rows.ts';
import { durationOf } from '../../widgets/stack.ts';
import { ROW, SMALL } from '../../widgets/widget.ts';
import { drawBadge, drawName, lightOf } from './lettering.ts';
import type { Nameplate } from './nameplate.ts';
import { accentOf, drawSigns, leastForSigns } from './signs.ts';

const PAD = 10;
const LINE = 26;
const ART = { width: 50 * PORTRAIT_SHAPE, height: 50 };
const NAME = { size: SMALLEST, face: 'display' } as const;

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

/** A revealed foe: its art, its name and a word for how hurt it is, and its numbers if they are public. */
export const FOE_PLATE: Drawing<Nameplate> = {
  duration: (before, now) => durationOf(before.widgets, now.widgets),
  background: (pen, { now }, size) => drawBackground(pen, size, accentOf(now) ?? colours.bad),

  content(pen, change, width) {
    const { now, before } = change;
    const left = width > NARROW ? PAD * 2 + ART.width : PAD;
    const room = width - left - PAD;
    if (width > NARROW)
      pen.posed({ x: PAD, y: 6 }, () =>
        drawPortrait(pen, ART, { name: now.name, picture: now.portrait, foe: true, state: stateOf(now) }),
      );
    const lines = linesOf(now.name, room);
    const { health } = now;
    const second = health || now.badge || leastForSigns(now) > 0;
    const top = second || lines.length > 1 ? 28 : 39;
    const size = lines.length > 1 ? SMALLEST : 26;
    for (const [place, line] of lines.entries())
      pen.posed({ x: left, y: top + place * LINE }, () => drawName(pen, change, size, room, line));

    const y = 4 + lines.length * LINE;
    const counted = pen.posed({ x: width - PAD, y: y + 24 }, () => drawBadge(pen, change, 28, 0, false));
    const word = capitalised(health?.text ?? '');
    // A status such as "defeated" is often its word for health as well.
    const unsaid = (plate: Nameplate): Nameplate =>
      capitalised(plate.status?.text ?? '') === word ? { ...plate, status: undefined } : plate;
    const sign = leastForSigns(unsaid(now));
    const fits = widthOf(word, { ...SMALL, face: 'bold' }) + sign + counted <= room;
    const style = { ...SMALL, face: 'bold', colour: colourOf(health?.tone), within: room - counted } as const;
    const said = word && (fits || !sign) ? pen.write(word, left, y + 22, style) + 6 : 0;
    pen.posed({ x: left + said, y }, () =>
      drawSigns(pen, { ...change, now: unsaid(now), before: unsaid(before) }, room - said - counted),
    );

    const head = Math.max(62, y + (second ? 32 : 6));
    const widgets = { ...change, now: flattened(now.widgets), before: flattened(before.widgets) };
    const inner = width - PAD * 2;
    const most = Math.min(3, rowsOf(widgets.now, inner, true));
    const rows = pen.posed({ x: PAD, y: head, alpha: lightOf(change) }, () => drawRows(pen, widgets, inner, most));
    return head + (rows && rows * ROW + 7);
  },
};
