import { dequal } from 'dequal';
import { capitalised } from '../../../engine/text.ts';
import type { Change } from '../../draw/animated-surface.ts';
import type { Colour } from '../../draw/colour.ts';
import { easeOut, phase } from '../../draw/easing.ts';
import { SMALLEST, widthOf } from '../../draw/fonts.ts';
import { colourOf, colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { healthSignOf } from './health.ts';
import type { Nameplate } from './nameplate.ts';

export const SIGN_HEIGHT = 28;
const FONT = { size: SMALLEST, face: 'bold' } as const;
const GAP = 6;
/** A sign that is cut any shorter says nothing. */
const LEAST_WIDTH = 130;

type Sign = NonNullable<Nameplate['status']>;

const TURNS = { now: { text: 'Their turn', tone: 'good' }, done: { text: 'Done', tone: 'muted' } } as const;

/** Each word is as true while the answer plays on the stage as it was before. */
function turnSignOf({ waiting, turn, temptation }: Nameplate): Sign | undefined {
  if (temptation) return { text: 'Tempted', tone: 'doom' };
  if (waiting && turn !== 'now') return { text: waiting.rolls ? 'Rolling' : 'Deciding', tone: 'ink' };
  return turn && TURNS[turn];
}

/** What the table waits for comes first, and then their status, unless their health has said it. */
function signsOf(plate: Nameplate): Sign[] {
  const { status, turn, waiting } = plate;
  const text = capitalised(status?.text ?? '');
  const signs = [turnSignOf(plate), text === healthSignOf(plate)?.text ? undefined : status && { ...status, text }];
  return (turn === 'done' && !waiting ? signs.reverse() : signs).flatMap((sign) => sign ?? []);
}

/** A nameplate is ruled in red if they are badly hurt, or else in the colour of its first sign. */
export function accentOf(plate: Nameplate): Colour | undefined {
  if ((plate.health?.level ?? 0) > 1) return colours.bad;
  const [sign] = signsOf(plate);
  return sign && colourOf(sign.tone);
}

const widthOfSign = (text: string): number => widthOf(text, FONT) + 16;

/** The room that the first sign needs at the least. */
export function leastForSigns(plate: Nameplate): number {
  const [sign] = signsOf(plate);
  return sign ? widthOfSign(sign.text) + GAP : 0;
}

/** Draws as many signs as fit, in a row from the origin. Gives their width. */
export function drawSigns(pen: Pen, { now, before, share }: Change<Nameplate>, room: number): number {
  const old = signsOf(before);
  let x = 0;
  for (const sign of signsOf(now)) {
    const { text } = sign;
    if (x + widthOfSign(text) > room && (x > 0 || room < LEAST_WIDTH)) break;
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
