import type { Change } from '../../draw/animated-surface.ts';
import { mix } from '../../draw/colour.ts';
import { lerp, phase } from '../../draw/easing.ts';
import { SMALLEST, widthOf } from '../../draw/fonts.ts';
import { colourOf, colours } from '../../draw/mood.ts';
import type { Pen } from '../../draw/pen.ts';
import { drawCount, drawScratch } from '../../widgets/tally.ts';
import { SMALL } from '../../widgets/widget.ts';
import { bylineOf, type Nameplate } from './nameplate.ts';

const restingLight = ({ condition, turn, waiting }: Nameplate): number =>
  condition === 'gone' ? 0.5 : turn === 'done' && !waiting ? 0.8 : 1;

/** Whoever is gone or done is dimmed. */
export const lightOf = ({ now, before, share }: Change<Nameplate>): number =>
  lerp(restingLight(before), restingLight(now), phase(share, 0.3, 1));

/** The longest start of a name, in whole words, that fits. A viewer makes more of "Marguerite" than of "Marguerite V…". */
function wholeWords(name: string, room: number): string {
  const words = name.split(' ');
  const fits = (text: string): boolean => widthOf(text, { size: SMALLEST, face: 'display' }) <= room - 2;
  const number = words.length > 1 && /^\d+$/.test(words.at(-1) ?? '') ? words.splice(-1) : [];
  const starts = words.map((_, fewer) => [...words.slice(0, words.length - fewer), ...number].join(' '));
  // "The" or "Dr" alone names nobody.
  return starts.find((start, fewer) => fits(start) && (fewer === 0 || start.length > 7)) ?? name;
}

/** Writes the name on the origin's baseline, scratched out if they are gone. Gives its width. */
export function drawName(pen: Pen, change: Change<Nameplate>, size: number, room: number, text?: string): number {
  const { now, before, share } = change;
  const colour = mix(colours.ground, colours.ink, Math.max(0.68, lightOf(change)));
  const style = { size, face: 'display', colour, within: room, least: SMALLEST } as const;
  const width = pen.write(text ?? wholeWords(now.name, room), 0, 0, style);
  const crossed = lerp(Number(before.condition === 'gone'), Number(now.condition === 'gone'), phase(share, 0.2, 0.7));
  if (crossed) drawScratch(pen, [-6, -size * 0.14, width + 8, -size * 0.36], size / 8, colours.bad, crossed);
  return width;
}

/** Writes the performer and their pronouns on the origin's baseline, or as much of that as fits. */
export function drawByline(pen: Pen, plate: Nameplate, room: number): void {
  const { player = '', pronouns } = plate;
  const [firstName] = player.split(' ');
  const texts = [bylineOf(plate), bylineOf({ ...plate, player: firstName }), firstName, pronouns];
  const text = texts.find((each) => each && widthOf(each, SMALL) <= room);
  const colour = mix(colours.muted, colours.ink, 0.35);
  if (text || room > 140) pen.write(text ?? player, 0, 0, { ...SMALL, colour, within: room });
}

export const hasCount = ({ now, before }: Change<Nameplate>): boolean =>
  now.badge !== undefined && (now.badge.value !== 0 || (before.badge?.value ?? 0) !== 0);

/** Scratches their tally, ending at the origin, with its label under it if asked. Gives its width. */
export function drawBadge(pen: Pen, change: Change<Nameplate>, size: number, room: number, labelled: boolean): number {
  const { badge } = change.now;
  if (!badge || !hasCount(change)) return 0;
  const count = { ...change, now: badge, before: change.before.badge ?? { ...badge, value: 0 } };
  const label = { ...SMALL, colour: colourOf(badge.tone, 'doom'), align: 'right', within: room } as const;
  if (labelled) pen.write(badge.label, 0, 27, label);
  return drawCount(pen, count, size, room);
}
