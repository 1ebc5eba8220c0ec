import type { Plate } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import type { Palette } from '../../../wire/palettes.ts';
import { SMALLEST, widthOf } from '../../draw/fonts.ts';
import type { Size } from '../../draw/surface.ts';
import type { Portrait } from '../../looks/portrait.ts';
import { type Block, column, grid, group, portrait, row, text } from '../../moments/blocks.ts';
import { portraitOf } from '../../moments/setup.ts';
import { bylineOf, gmNameplateOf } from '../plates/nameplate.ts';

/** One of the cast, as a screen shows them. */
export interface Billing {
  who: Portrait;
  /** The performer and their pronouns. */
  performer: string;
  note?: { text: string; tone: keyof Palette };
}

const GAP = 28;

function performerOf({ cast }: TableView, id: string): string {
  const { player, pronouns } = cast[id] ?? {};
  return [player, pronouns].filter(Boolean).join(' · ');
}

export const atTheTable = ({ characters }: TableView): Plate[] =>
  characters.filter(({ onStream, away }) => onStream && !away);

export const billingOf = (plate: Plate, view: TableView, note?: Billing['note']): Billing => ({
  who: portraitOf(plate, view),
  performer: performerOf(view, plate.id),
  note,
});

/** Before and after the show, a portrait shows no wound. */
export function unhurt(billing: Billing): Billing {
  const { state, ...who } = billing.who;
  return state === 'dead' ? billing : { ...billing, who };
}

/** The GM is billed as on their nameplate. One who has given neither a name nor a portrait is left out. */
export function gmIn({ cast }: TableView): Billing[] {
  const plate = gmNameplateOf(cast.gm);
  const who = { name: plate.name, picture: plate.portrait };
  return plate.player || plate.portrait ? [{ who, performer: bylineOf(plate) }] : [];
}

export const billingInWords = ({ who, performer, note }: Billing): string =>
  [who.name, performer, note?.text].filter(Boolean).join(', ');

function captionOf({ who, performer, note }: Billing, width: number, size: number, align: 'start' | 'centre'): Block {
  const billed = widthOf(performer, { size: SMALLEST }) <= width ? performer : performer.replace(' · ', '\n');
  const short = { align, lines: 2, cut: true };
  const lines = [
    text(who.name, width, { ...short, size, face: 'display' }),
    text(billed, width, { ...short, size: size * 0.68, tone: 'muted', lines: billed === performer ? 1 : 3 }),
    text(note?.text, width, { ...short, size: size * 0.68, face: 'bold', tone: note?.tone }),
  ];
  return column(lines, 2, align, align === 'centre' ? width : 0);
}

/** Portraits side by side, each over its name. */
function gallery(cast: Billing[], width: number, across: number, height: number): Block {
  const each = Math.floor(Math.min(Math.max(height, 320), (width + GAP) / across - GAP));
  const tall = Math.min(height, each * 1.2);
  const tiles = cast.map((one) =>
    column([portrait(tall, one.who), captionOf(one, each, 20 + tall * 0.08, 'centre')], 12),
  );
  return grid(tiles, width, GAP);
}

/** Portraits one under another, each beside its name. */
export function roster(cast: Billing[], width: number, across: number, height: number): Block {
  const each = Math.floor((width + GAP) / across - GAP);
  const tiles = cast.map((one) => {
    const picture = portrait(height, one.who);
    return row([picture, captionOf(one, each - picture.width - 20, 18 + height * 0.18, 'start')], 20);
  });
  const widest = Math.max(...tiles.map((tile) => tile.width), Math.min(each, 480));
  const even = tiles.map((block) => group([{ block, x: 0, y: 0 }], { width: widest }));
  return grid(even, across * (widest + GAP), GAP);
}

/** The first that is low enough, or else the lowest. */
export const fitting = (choices: Block[], height: number): Block =>
  choices.find((block) => block.height <= height) ?? choices.reduce((a, b) => (b.height < a.height ? b : a));

/** The whole cast, as large as the room allows. */
export function castIn(cast: Billing[], { width, height }: Size): Block {
  const across = (narrowest: number): number => Math.max(1, Math.min(cast.length, Math.floor(width / narrowest)));
  const galleries = [380, 320, 270, 220, 170, 130].map((tall) =>
    gallery(cast, width, across(Math.max(210, tall * 0.9)), tall),
  );
  return fitting([...galleries, roster(cast, width, across(340), 80)], height);
}
