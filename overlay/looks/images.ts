import { repaintAll } from '../draw/surface.ts';
import { MediaCache } from './media.ts';

/** This is enough for a portrait that takes the whole picture. */
const LONGEST_SIDE = 640;

/** Decodes a picture, and keeps no more of it than this many pixels a side. */
export async function bitmapOf(file: Blob, longestSide: number): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  const scale = longestSide / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => whole.close());
}

/** Portraits and the logo, by media id. */
export const images = new MediaCache({ most: 24, decode: (file) => bitmapOf(file, LONGEST_SIDE), settled: repaintAll });
