import type { Size } from './draw/surface.ts';
import type { Places } from './layout.ts';
import { scaled } from './places/rects.ts';

/** Tells the GM's editor, which has this page in a frame, where the parts stand and which of them are crowded. */
export function tellEditor({ parts, crowded }: Places, { width, height }: Size): void {
  const areas = Object.entries(parts).map(([part, { area }]) => [part, scaled(area, 1 / width, 1 / height)]);
  const { dataset } = document.documentElement;
  dataset.parts = JSON.stringify(Object.fromEntries(areas));
  dataset.crowded = crowded.join(' ');
}
