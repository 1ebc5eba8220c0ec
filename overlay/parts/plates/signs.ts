import { dequal } from 'dequal';
import { capitalised } from '../../../engine/text.ts';
import type { Change } from '../../draw/animated-surface.ts';
import type { Colour } from '../../draw/colour.ts';
import { easeOut, phase } from '../../draw/easing.ts';
import { SMALLEST, widthOf } from '../../draw/fonts.ts';
import { colourOf, colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import type { Nameplate } from './nameplate.ts';

export const SIGN_HEIGHT = 28;
const FONT = { size: SMALLEST, face: 'bold' } as const;
const GAP = 6;

type Sign = NonNullable<Nameplate['status']> & { short?: string };

const TURNS = { now: { text: 'Up now', tone: 'good' }, done: { text: 'Done', tone: 'muted' } } as const;

export function turnSignOf({ waiting, turn }: Nameplate): Sign | undefined {
  if (waiting) return { ...waiting, text: `Waiting: ${waiting.text}`, short: 'Waiting' };
  return turn && TURNS[turn];
}

/** What the table waits for comes first, and then their status. */
function signsOf(plate: Nameplate): Sign[] {
  const { status, turn, waiting } = plate;
  const signs = [turnSignOf(plate), status && { ...status, text: capitalised(status.text) }];
  return (turn === 'done' && !waiting ? signs.reverse() : signs).flatMap((sign) => sign ?? []);
}

/** A nameplate is ruled in the colour of its first sign. */
export function accentOf(plate: Nameplate): Colour | undefined {
  const [sign] = signsOf(plate);
  return sign && colourOf(sign.tone);
}

const widthOfSign = (text: string): number => widthOf(text, FONT) + 16;

/** The room that the first sign needs at the least. */
export function leastForSigns(plate: Nameplate): number {
  const [sign] = signsOf(plate);
  return sign ? widthOfSign(sign.short ?? sign.text) + GAP : 0;
}

/** Draws as many signs as fit, in a row from the origin. Gives their width. */
export function drawSigns(pen: Pen, { now, before, share }: Change<Nameplate>, room: number): number {
  const old = signsOf(before);
  let x = 0;
  for (const sign of signsOf(now)) {
    const text = x + widthOfSign(sign.text) <= room ? sign.text : (sign.short ?? sign.text);
    if (x > 0 && x + widthOfSign(text) > room) break;
    const width = Math.min(room, widthOfSign(text));
    const risen = old.some((was) => dequal(was, sign)) ? 1 : easeOut(phase(share, 0.3, 0.7));
    pen.posed({ x, y: 10 * (1 - risen), alpha: risen }, () => {
      pen.box(0, 0, width, SIGN_HEIGHT - 1, { colour: colourOf(sign.tone) }, 3);
      pen.write(text, width / 2, 22, { ...FONT, colour: colours.ground, align: 'centre', within: width - 10 });
    });
    x += width + GAP;
  }
  return x;
}
