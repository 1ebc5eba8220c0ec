import type { Rect } from '../../../wire/cameras.ts';
import { SMALLEST, widthOf, wrap } from '../../draw/fonts.ts';
import { type Line, pagesOf } from '../../draw/page-lines.ts';
import type { Size } from '../../draw/surface.ts';
import { least } from '../../places/rects.ts';

/** What is to be set: a title, a way to break the text into lines, and the picture's shape. */
interface Contents {
  title: string;
  breakLines(size: number, width: number): Line[];
  picture?: Size;
}

export interface Page {
  picture?: Rect;
  lines: Line[];
}

/** What stands under the title, measured from there. */
interface Body extends Size {
  pages: Page[];
  /** The column of text, and the size of its letters. */
  text: { x: number; y: number; width: number; size: number };
  /** The room that it puts to use. Smaller letters and more pages make that less. */
  worth: number;
}

/** A handout as it is set on its paper. The body starts at `x` and `y`. */
export interface Sheet extends Size {
  title: { lines: string[]; size: number };
  body: Body & { x: number; y: number };
}

export const PAD = 26;
export const LEADING = 1.22;
/** The room for the page's number. */
const FOOT = 22;
const GAP = 16;
/** A longer line is hard to follow. */
const WIDEST_TEXT = 720;
const NARROWEST_TEXT = 230;
const SIZES = [40, 36, 32, 29, 26];

export const titleFont = (size: number) => ({ size, face: 'display' }) as const;

function fitted({ width, height }: Size, room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  // A sliver of a picture still needs a pixel to be painted on.
  return { width: Math.max(2, width * scale), height: Math.max(2, height * scale) };
}

const areaOf = ({ width, height }: Size): number => width * height;

/** The text alone: on one page in the largest letters that allow it, or else on several. */
function textIn({ breakLines }: Contents, room: Size, sizes = SIZES): Body {
  const width = Math.min(room.width, WIDEST_TEXT);
  const fitting = sizes
    .filter((size) => size <= Math.max(26, width / 11))
    .map((size) => ({ size, lines: breakLines(size, width) }))
    .filter(({ size, lines }) => lines.length * size * LEADING <= room.height);
  // A verse or a note keeps its own line breaks, if slightly smaller letters allow that.
  const unbroken = breakLines(1, Number.POSITIVE_INFINITY).length;
  const best = fitting.slice(0, 3).find(({ lines }) => lines.length === unbroken) ?? fitting[0];
  if (best) {
    const { size, lines } = best;
    const block = { width: Math.max(0, ...lines.map((line) => line.width)), height: lines.length * size * LEADING };
    return { ...block, pages: [{ lines }], text: { x: 0, y: 0, width: block.width, size }, worth: areaOf(block) };
  }
  const size = width > 480 ? 29 : 26;
  const most = Math.max(1, Math.floor((room.height - FOOT) / (size * LEADING)));
  const pages = pagesOf(breakLines(size, width), most).map((lines) => ({ lines }));
  const height = most * size * LEADING;
  return { width, height: height + FOOT, pages, text: { x: 0, y: 0, width, size }, worth: width * height };
}

/** Puts the picture on every page of a text. */
function withPicture(words: Body, picture: Size, beside: boolean): Body {
  const width = beside ? picture.width + GAP * 1.5 + words.width : Math.max(picture.width, words.width);
  const height = beside ? Math.max(picture.height, words.height) : picture.height + GAP + words.height;
  const at = beside ? { x: 0, y: (height - picture.height) / 2 } : { x: (width - picture.width) / 2, y: 0 };
  const textAt = beside
    ? { x: width - words.width, y: (height - words.height) / 2 }
    : { x: (width - words.width) / 2, y: height - words.height };
  const pages = words.pages.map(({ lines }) => ({ lines, picture: { ...at, ...picture } }));
  const worth = (areaOf(picture) * 1.5 + words.worth) * (pages.length > 1 ? 0.8 : 1);
  return { width, height, pages, text: { ...words.text, ...textAt }, worth };
}

/** The picture has the first page to itself. */
function afterPicture(contents: Contents, shape: Size, room: Size): Body {
  const [words, picture] = [textIn(contents, room), fitted(shape, { ...room, height: room.height - FOOT - 6 })];
  const width = Math.max(picture.width, words.width);
  const height = Math.min(room.height, Math.max(picture.height + 6, words.height) + FOOT);
  const at = { x: (width - picture.width) / 2, y: Math.max(0, height - FOOT - 6 - picture.height) / 2 };
  const pages = [{ lines: [], picture: { ...at, ...picture } }, ...words.pages];
  const text = { ...words.text, x: (width - words.width) / 2, y: Math.max(0, height - FOOT - words.height) / 2 };
  return { width, height, pages, text, worth: areaOf(picture) * 0.5 + words.worth * 0.4 };
}

function bodyIn(contents: Contents, room: Size): Body {
  const { picture: shape } = contents;
  if (!shape) return textIn(contents, room);
  const whole = fitted(shape, room);
  const alone = textIn(contents, room);
  if (alone.height === 0)
    return { ...alone, ...whole, pages: [{ lines: [], picture: { x: 0, y: 0, ...whole } }], worth: areaOf(whole) };

  const left = (taken: number): number => room.height - GAP - taken;
  const under = textIn(contents, { ...room, height: left(Math.min(whole.height, room.height * 0.55)) }, SIZES.slice(2));
  const tall = fitted(shape, { ...room, width: Math.min(room.width * 0.6, room.width - GAP * 1.5 - NARROWEST_TEXT) });
  const bodies = [afterPicture(contents, shape, room)];
  // Pages of a line or two would turn too often to be read.
  const isReadable = ({ pages }: Body): boolean => pages.length === 1 || (pages[0]?.lines.length ?? 0) >= 4;
  if (isReadable(under) && left(under.height) > 0)
    bodies.push(withPicture(under, fitted(shape, { ...room, height: left(under.height) }), false));
  if (tall.width > 120)
    bodies.push(withPicture(textIn(contents, { ...room, width: room.width - GAP * 1.5 - tall.width }), tall, true));
  return least(bodies, ({ worth }) => -worth) as Body;
}

/** A title shrinks to keep to one line, and then takes more. */
function titleIn(title: string, { width, height }: Size): Sheet['title'] {
  const sizes = [48, 40, 34, 28].filter((size) => size <= Math.max(28, Math.min(width, height) / 10));
  const size = sizes.find((each) => widthOf(title, titleFont(each)) <= width) ?? (width > 400 ? 28 : SMALLEST);
  return { size, lines: wrap(title, titleFont(size), width, height > 300 ? 3 : 2) };
}

/** Sets a handout on paper that is no larger than the room, and no larger than it needs. */
export function sheetIn(contents: Contents, room: Size): Sheet {
  const inner = { width: room.width - PAD * 2, height: room.height - PAD * 2 };
  const title = titleIn(contents.title, inner);
  const head = title.lines.length * (title.size + 2) + GAP - 6;
  const body = bodyIn(contents, { ...inner, height: inner.height - head });
  const widths = title.lines.map((line) => widthOf(line, titleFont(title.size)));
  const width = Math.min(inner.width, Math.max(NARROWEST_TEXT, body.width, ...widths)) + PAD * 2;
  const height = PAD * 2 + head + (body.height || 6 - GAP);
  return { width, height, title, body: { ...body, x: (width - body.width) / 2, y: PAD + head } };
}
