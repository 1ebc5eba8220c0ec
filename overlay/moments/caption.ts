import type { Pen } from '../draw/pen.ts';
import { offset, type Position, type Size } from '../draw/surface.ts';
import type { Space } from '../stage/surroundings.ts';
import { type Block, column, onGround, text } from './blocks.ts';
import { centred } from './page.ts';
import { type MomentSetup, wordsOf } from './setup.ts';

interface Style {
  ground(pen: Pen, size: Size): unknown;
  /** The least and the most room that the moment's picture takes beside the words. */
  picture: [least: number, most: number];
  /** It is about the whole table, and so belongs in no camera. */
  shared?: boolean;
}

export interface Caption {
  words: Block;
  wordsAt: Position;
  picture: Size;
  pictureAt: Position;
}

const PADDING = 16;
const MARGIN = 6;
const TYPE_SIZES = [1, 0.8, 0.6];

function wordsFor(
  { beat, explains }: MomentSetup,
  { ground }: Style,
  outer: number,
  type: number,
  least = outer,
): Block {
  const { kicker, title, body } = wordsOf(beat);
  const width = outer - PADDING * 2;
  const lines = [
    text(kicker, width, { size: 30 * type, face: 'bold', tone: 'muted' }),
    text(title, width, { size: 60 * type, face: 'display', tone: beat.tone, lines: 3 }),
    text(body, width, { size: 32 * type }),
    text(explains, width, { size: 26 * type, tone: 'muted' }),
  ];
  return onGround(column(lines, 8 * type, 'centre', least - PADDING * 2), PADDING, ground);
}

/** The picture stands over the words or, in a low area, beside them. Both shrink if they must. */
function setIn({ area, scale }: Space, type: number, setup: MomentSetup, style: Style): Caption {
  const [least, most] = style.picture;
  const room = { width: area.width / scale - MARGIN * 2, height: area.height / scale - MARGIN * 2 };
  if (room.width > room.height * 1.6) {
    const side = Math.min(most, room.height, room.width * 0.3);
    const words = wordsFor(setup, style, Math.min(760, room.width - side), type, 0);
    const height = Math.max(side, words.height);
    const corner = centred({ width: side + words.width, height }, area, scale);
    const [pictureAt, wordsAt] = [
      offset(corner, 0, (height - side) / 2),
      offset(corner, side, (height - words.height) / 2),
    ];
    return { words, wordsAt, picture: { width: side, height: side }, pictureAt };
  }
  const words = wordsFor(setup, style, Math.min(620, room.width), type);
  const picture = { width: words.width, height: Math.max(least, Math.min(most, room.height - words.height)) };
  const corner = centred({ width: words.width, height: picture.height + words.height }, area, scale);
  return { words, wordsAt: offset(corner, 0, picture.height), picture, pictureAt: corner };
}

/** Sets all of a beat's words beside its subject's face or, if they are too many for that, where a card would go. */
export function captionFor(setup: MomentSetup, style: Style): Caption {
  const { around, beat } = setup;
  const roomy = around.cardSpace();
  for (const space of style.shared ? [roomy] : [around.spaceOf(beat.subject), roomy]) {
    for (const type of TYPE_SIZES) {
      const caption = setIn(space, type, setup, style);
      if (caption.wordsAt.scale === space.scale) return caption;
    }
  }
  return setIn(roomy, Math.min(...TYPE_SIZES), setup, style);
}
