import type { Plate } from '../../engine/screen/view.ts';
import { mix } from '../draw/colour.ts';
import { colours } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import type { Frame } from './art.ts';
import { Brush, EVERYWHERE } from './brush.ts';
import { BLOOD, paintEmblem } from './emblems.ts';
import { images } from './images.ts';
import { look } from './index.ts';
import { PORTRAIT_STATES } from './portrait-states.ts';

const SIZE = { width: 80, height: 100 };
/** The picture has slipped in its frame. */
const SLUMPED = { x: -19, y: 22, turn: -0.36 };
/** A portrait's width as a share of its height. */
export const PORTRAIT_SHAPE = SIZE.width / SIZE.height;

export interface Portrait {
  /** It picks the emblem that stands in for a picture. */
  name: string;
  /** A media id. */
  picture?: string;
  foe?: boolean;
  state?: keyof typeof PORTRAIT_STATES;
}

export const stateOf = ({ condition, wounded }: Pick<Plate, 'condition' | 'wounded'>): Portrait['state'] =>
  condition === 'gone' ? 'dead' : condition === 'down' ? 'unconscious' : wounded ? 'wounded' : undefined;

/** Fills the opening. A tall picture loses more of its foot than of its head, where the face is. */
function paintImage(brush: Brush, image: ImageBitmap, [x, y, width, height]: Frame['bounds']): void {
  const scale = Math.max(width / image.width, height / image.height);
  const [wide, high] = [image.width * scale, image.height * scale];
  brush.context.drawImage(image, x + (width - wide) / 2, y + (height - high) / 4, wide, high);
}

function paintPortrait(brush: Brush, { name, foe = false, state }: Portrait, image?: ImageBitmap): void {
  const { frame } = look();
  brush.inside(frame.opening, () => {
    brush.fill(EVERYWHERE, colours.panel);
    brush.moved(state === 'unconscious' ? SLUMPED : {}, () => {
      if (image) paintImage(brush, image, frame.bounds);
      else paintEmblem(brush, frame, name, foe);
    });
    frame.finish(brush);
    if (state) PORTRAIT_STATES[state](brush);
  });
  const rim = foe ? mix(colours.bad, BLOOD, 0.6) : colours.accent;
  frame.rim(brush, state === 'dead' ? mix(colours.muted, colours.ground, 0.25) : rim);
}

/** Draws a portrait in the look's frame, from the origin. */
export function drawPortrait(pen: Pen, { width, height }: Size, portrait: Portrait): void {
  const { name, picture, foe, state } = portrait;
  const image = picture ? images.get(picture) : undefined;
  const key = JSON.stringify([name, image && picture, foe, state]);
  const scale = Math.min(width / SIZE.width, height / SIZE.height);
  pen.posed({ x: (width - SIZE.width * scale) / 2, y: (height - SIZE.height * scale) / 2, scale }, () =>
    pen.picture(key, SIZE, (context) => paintPortrait(new Brush(context), portrait, image)),
  );
}
