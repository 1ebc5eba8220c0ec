import { repaintAll } from '../draw/surface.ts';
import { MediaCache } from './media.ts';

/** This is enough for a portrait that takes the whole picture. */
const LONGEST_SIDE = 640;

async function decode(file: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  const scale = LONGEST_SIDE / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => whole.close());
}

/** Portraits and the logo, by media id. */
export const images = new MediaCache({ most: 24, decode, settled: repaintAll });
