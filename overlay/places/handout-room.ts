import type { Rect } from '../../wire/cameras.ts';
import type { Size } from '../draw/surface.ts';
import { aligned, type Form, type Stand, standInGaps, type Wish } from './forms.ts';
import { least } from './rects.ts';

/** A handout as it is set in one room. Of two such forms, the one that shows it better is worth more. */
export type HandoutForm = Form & { worth: number };

/** Sets a handout in a room that is at least `LEAST_ROOM`. */
export type FormIn = (room: Size) => HandoutForm;

type HandoutStand = Stand & { worth: number };

/** It holds a title and three short lines. */
export const LEAST_ROOM: Size = { width: 240, height: 230 };
const LARGEST: Size = { width: 1100, height: 900 };
/** Where nobody has said where the faces are, it is as wide as the gap between two cameras side by side. */
const LARGEST_WITH_NO_CAMERAS: Size = { width: 560, height: 720 };
/** Standing this far from its place halves its worth. */
const FAR = 6000;

/** Its words are as large as the GM asks, if that leaves it the least room. */
const scaleIn = ({ width, height }: Size, size: number): number =>
  Math.min(size, width / LEAST_ROOM.width, height / LEAST_ROOM.height);

/** Fits it to a box. */
export function handoutIn(formIn: FormIn, box: Rect, { anchor, size }: Wish): Stand {
  const scale = scaleIn(box, size);
  const form = formIn({ width: box.width / scale, height: box.height / scale });
  return {
    form,
    area: aligned({ width: form.width * scale, height: form.height * scale }, box, anchor),
    scale,
    cost: 0,
  };
}

/** Fits it to the gap that shows it best. */
export function handoutInGaps(
  formIn: FormIn,
  gaps: Rect[],
  page: Rect,
  wish: Wish,
  hasCameras: boolean,
): HandoutStand | undefined {
  const largest = hasCameras ? LARGEST : LARGEST_WITH_NO_CAMERAS;
  const stands = gaps.flatMap((gap) => {
    const scale = scaleIn(gap, wish.size);
    if (scale < Math.min(1, wish.size)) return [];
    const form = formIn({
      width: Math.min(largest.width, gap.width / scale),
      height: Math.min(largest.height, gap.height / scale),
    });
    const stand = standInGaps([form], [gap], page, { ...wish, size: scale });
    return stand ? { ...stand, worth: form.worth * scale ** 2 } : [];
  });
  return least(stands, ({ area, worth }) => {
    const place = aligned(area, page, wish.anchor);
    return -worth * 0.5 ** (Math.hypot(area.x - place.x, area.y - place.y) / FAR);
  });
}
