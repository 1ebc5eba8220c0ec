import type { Palette } from '../../wire/palettes.ts';
import type { Colour } from '../draw/colour.ts';
import { type Font, SMALLEST, widthOf, wrap } from '../draw/fonts.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import { drawPortrait, PORTRAIT_SHAPE, type Portrait } from '../looks/portrait.ts';

/** A drawing that knows its size. `ink` is the colour of all its text, when it stands on paper. */
export interface Block extends Size {
  draw(pen: Pen, ink?: Colour): void;
  /** The blocks that it is made of, which can each be moved alone. */
  parts?: { block: Block; x: number; y: number }[];
}

export type Wanted = Block | false | undefined;
type Align = 'start' | 'centre';

export interface TextStyle extends Font {
  tone?: keyof Palette;
  align?: Align;
  halo?: number;
  /** It shrinks to keep to this many lines. */
  lines?: number;
  /** It is cut short if it has more than `lines` at the smallest size. */
  cut?: boolean;
}

const linesOf = (words: string, font: Font, width: number, most = Number.POSITIVE_INFINITY): string[] =>
  words.split('\n').flatMap((paragraph) => wrap(paragraph, font, width, most));

/** Text in even lines, at the largest size that breaks no word. */
export function text(words: string | undefined, width: number, style: TextStyle): Block {
  const { tone = 'ink', align = 'centre', lines: most = Number.POSITIVE_INFINITY, halo } = style;
  const all = words ?? '';
  const font = { face: style.face, size: Math.max(SMALLEST, Math.round(style.size)) };
  const fits = (room: number, count: number): boolean =>
    all.split(/\s/).every((word) => widthOf(word, font) <= room) && linesOf(all, font, room).length <= count;
  while (font.size > SMALLEST && !fits(width, most)) font.size = Math.max(SMALLEST, Math.floor(font.size * 0.92));
  const needed = linesOf(all, font, width).length;
  const even = needed > 1 && needed <= most && [0.6, 0.7, 0.8, 0.9].find((share) => fits(width * share, needed));
  const lines = linesOf(all, font, width * (even || 1), style.cut ? most : undefined);
  const widest = Math.ceil(Math.max(0, ...lines.map((line) => widthOf(line, font))));
  const pitch = Math.round(font.size * (font.face === 'display' ? 1.08 : 1.25));
  return {
    width: widest,
    height: lines.length * pitch,
    draw(pen, ink) {
      const paint = { ...font, colour: ink ?? colours[tone], halo: ink === undefined ? halo : 0 };
      const baseline = pitch / 2 + font.size * 0.33;
      if (align === 'start') pen.writeLines(lines, 0, baseline, pitch, paint);
      else pen.writeLines(lines, widest / 2, baseline, pitch, { ...paint, align });
    },
  };
}

export function portrait(height: number, who: Portrait): Block {
  const size = { width: Math.round(height * PORTRAIT_SHAPE), height };
  return { ...size, draw: (pen) => drawPortrait(pen, size, who) };
}

/** A line with a lozenge in its middle. */
export const rule = (width: number, tone: keyof Palette = 'accent'): Block => ({
  width,
  height: 14,
  draw(pen) {
    const paint = { colour: colours[tone] };
    for (const end of [0, width]) pen.shape([end, 7, width / 2, 5.5, width / 2, 8.5], paint);
    pen.diamond(width / 2, 7, 9, 7, paint);
  },
});

export function group(parts: NonNullable<Block['parts']>, least: Partial<Size> = {}): Block {
  return {
    width: Math.max(least.width ?? 0, ...parts.map(({ block, x }) => x + block.width)),
    height: Math.max(least.height ?? 0, ...parts.map(({ block, y }) => y + block.height)),
    parts,
    draw(pen, ink) {
      for (const { block, x, y } of parts) pen.posed({ x, y }, () => block.draw(pen, ink));
    },
  };
}

const present = (blocks: Wanted[]): Block[] =>
  blocks.flatMap((block) => block || []).filter(({ height }) => height > 0);

/** One under another. Those that are empty take no room. */
export function column(wanted: Wanted[], gap: number, align: Align = 'centre', least = 0): Block {
  const blocks = present(wanted);
  const width = Math.max(least, ...blocks.map((block) => block.width));
  let next = 0;
  const parts = blocks.map((block) => {
    const y = next;
    next += block.height + gap;
    return { block, x: align === 'centre' ? (width - block.width) / 2 : 0, y };
  });
  return group(parts, { width });
}

export function row(wanted: Wanted[], gap: number, align: Align = 'centre'): Block {
  const blocks = present(wanted);
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let next = 0;
  const parts = blocks.map((block) => {
    const x = next;
    next += block.width + gap;
    return { block, x, y: align === 'centre' ? (height - block.height) / 2 : 0 };
  });
  return group(parts);
}

/** Blocks of one width, in as few rows as fit, and as even. */
export function grid(blocks: Block[], width: number, gap: number): Block {
  const most = Math.max(1, Math.floor((width + gap) / ((blocks[0]?.width ?? 0) + gap)));
  const count = Math.ceil(blocks.length / most);
  const across = Math.ceil(blocks.length / count);
  const rows = Array.from({ length: count }, (_, at) => blocks.slice(at * across, (at + 1) * across));
  return column(
    rows.map((each) => row(each, gap, 'start')),
    gap,
  );
}

/** Puts a block in the middle of a ground, which may give the colour to write in. They move as one. */
export function onGround(block: Block, padding: number, ground: (pen: Pen, size: Size) => unknown): Block {
  const size = { width: block.width + padding * 2, height: block.height + padding * 2 };
  return {
    ...size,
    draw(pen) {
      const ink = ground(pen, size);
      pen.posed({ x: padding, y: padding }, () => block.draw(pen, typeof ink === 'number' ? ink : undefined));
    },
  };
}
