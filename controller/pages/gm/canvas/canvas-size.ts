import type { CanvasSize } from '../../../../wire/obs.ts';
import type { Layout } from '../../../../wire/show.ts';
import { gmStatus } from '../../connection/table.ts';

const WIDE = { width: 1920, height: 1080 };
const UPRIGHT = { width: 1080, height: 1920 };

export const isUpright = ({ width, height }: CanvasSize): boolean => height > width;

/** OBS's canvas, unless the layout is made for one that stands the other way. */
export function canvasFor({ upright }: Pick<Layout, 'upright'>): CanvasSize {
  const canvas = gmStatus.value?.obs?.canvas ?? WIDE;
  if (upright === undefined || upright === isUpright(canvas)) return canvas;
  return upright ? UPRIGHT : WIDE;
}
