import { drawPaper } from '../../draw/background.ts';
import { SMALLEST } from '../../draw/fonts.ts';
import type { Pen } from '../../draw/pen.ts';
import { look } from '../../looks/index.ts';
import { LEADING, PAD, type Sheet, titleFont } from './sheet.ts';

export interface Photograph {
  id: string;
  bitmap: ImageBitmap;
}

/** Draws one page of a handout. `alpha` fades what differs from page to page. */
export function drawPage(pen: Pen, sheet: Sheet, number: number, photograph?: Photograph, alpha = 1): void {
  const { width, height, title, body } = sheet;
  const { text, pages } = body;
  const { lines = [], picture } = pages[number] ?? {};
  const colour = drawPaper(pen, sheet);
  const heading = { ...titleFont(title.size), colour, align: 'centre' } as const;
  pen.writeLines(title.lines, width / 2, PAD - 4 + title.size * 0.81, title.size + 2, heading);
  if (pages.length > 1) {
    const style = { size: SMALLEST, colour, alpha: 0.7, align: 'centre' } as const;
    pen.write(`${number + 1} of ${pages.length}`, width / 2, height - PAD + 6, style);
  }
  if (picture && photograph) {
    const { id, bitmap } = photograph;
    const size = { width: picture.width, height: picture.height };
    const stays = pages.every((page) => page.picture);
    pen.posed({ x: body.x + picture.x, y: body.y + picture.y, alpha: stays ? 1 : alpha }, () => {
      pen.picture(id, size, (context) => context.drawImage(bitmap, 0, 0, size.width, size.height));
      look().grounds.mount(pen, size);
    });
  }
  // A few lines are an inscription, and more are a letter.
  const isCentred = lines.length <= 3 && pages.length <= (picture ? 1 : 2) && lines === pages.at(-1)?.lines;
  const x = body.x + text.x + (isCentred ? text.width / 2 : 0);
  const words = lines.map((line) => line.text);
  const style = { size: text.size, colour, alpha, align: isCentred ? 'centre' : undefined } as const;
  pen.writeLines(words, x, body.y + text.y + text.size * 0.9, text.size * LEADING, style);
}
