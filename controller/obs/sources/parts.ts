import { EVERYONE } from '../../../engine/play/audience.ts';
import { plateCalled } from '../../../engine/screen/names.ts';
import { fold } from '../../../engine/text.ts';
import type { CanvasSize, DragLink, OverlayPart } from '../../../wire/obs.ts';
import { Problem } from '../../problem.ts';
import type { OutletTable } from '../../table/outlet.ts';

/** A nameplate's size on a 1080p canvas. */
const NAMEPLATE = { width: 480, height: 360 };

/** A source's name in OBS. */
export function nameOf({ show, character }: OverlayPart): string {
  if (character) return `Doomcast nameplate ${character}`;
  return show ? `Doomcast ${show}` : 'Doomcast';
}

/** A nameplate fills its source, so it gets one of its own shape. All else stands on the canvas, as the layout says. */
export function sizeOf({ character }: OverlayPart, canvas: CanvasSize): CanvasSize {
  if (!character) return canvas;
  const scale = Math.min(canvas.width, canvas.height) / 1080;
  return { width: Math.round(NAMEPLATE.width * scale), height: Math.round(NAMEPLATE.height * scale) };
}

export const samePart = (a: OverlayPart, b: OverlayPart): boolean =>
  a.show === b.show && fold(a.character ?? '') === fold(b.character ?? '');

/** The part that an address shows, if it is an overlay's. */
export function partAt(address: string): OverlayPart | undefined {
  if (!URL.canParse(address)) return undefined;
  const { pathname, searchParams } = new URL(address);
  if (!/^\/overlay\/?$/.test(pathname)) return undefined;
  const show = (searchParams.get('show') ?? undefined) as OverlayPart['show'];
  return { show, character: searchParams.get('character') ?? undefined };
}

/** The same part, under its character's present name. */
export function asCalledNow(table: OutletTable, part: OverlayPart): OverlayPart {
  const found = part.character && plateCalled(table.view(EVERYONE).characters, part.character);
  return found ? { ...part, character: found.name } : part;
}

/** Spells a nameplate's character as the table does. */
export function atTable(table: OutletTable, part: OverlayPart): OverlayPart {
  const { character } = part;
  if (character === undefined) return part;
  const found = plateCalled(table.view(EVERYONE).characters, character);
  if (!found) throw new Problem(400, 'unknown-character', `No one is called ${character}.`);
  return { character: found.name };
}

/** OBS takes the `layer-` parts out of the query, reads a `+` in them as a plus, and keeps the `#key`. */
export function dragLink(table: OutletTable, part: OverlayPart): DragLink {
  const name = nameOf(part);
  const url = new URL(table.overlayUrl(part));
  url.searchParams.set('layer-name', name);
  if (part.character) {
    for (const [side, pixels] of Object.entries(NAMEPLATE)) url.searchParams.set(`layer-${side}`, String(pixels));
  }
  url.search = url.search.replaceAll('+', '%20');
  return { name, url: url.href };
}
