import { mood } from '../draw/mood.ts';
import type { Pen } from '../draw/pen.ts';
import type { Size } from '../draw/surface.ts';
import { Brush } from './brush.ts';
import { images } from './images.ts';
import { look } from './index.ts';

const SIGN = { width: 100, height: 100 };

/** Draws the show's logo in the middle of this size or, if it has none, the look's own sign. */
export function drawLogo(pen: Pen, { width, height }: Size): void {
  const logo = mood.logo ? images.get(mood.logo) : undefined;
  const size = logo ? { width: logo.width, height: logo.height } : SIGN;
  const scale = Math.min(width / size.width, height / size.height);
  pen.posed({ x: (width - size.width * scale) / 2, y: (height - size.height * scale) / 2, scale }, () => {
    if (logo) pen.picture(`logo ${mood.logo}`, size, (context) => context.drawImage(logo, 0, 0));
    else pen.picture('sign', size, (context) => look().sign(new Brush(context)));
  });
}
