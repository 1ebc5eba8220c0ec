import type { Sharp } from 'sharp';
import { MEDIA_LIMITS } from '../../wire/limits.ts';
import { damagedMedia, unusable } from './faults.ts';

const { side, storedSide } = MEDIA_LIMITS;

const refuseAsDamaged = (): never => {
  throw damagedMedia('picture');
};

/** Reads only the header, so that a small file cannot unfold into gigabytes. */
async function opened(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // No picture is read twice, and the other cores belong to the stream.
  sharp.cache(false);
  sharp.concurrency(1);
  const picture = sharp(bytes, { limitInputPixels: false });
  const { width, height } = await picture.metadata().catch(refuseAsDamaged);
  if (Math.max(width, height) <= side) return picture;
  throw unusable(`This picture is ${width} by ${height} pixels, and a side may have at most ${side}. Scale it down.`);
}

/** The picture upright and no larger than a stream needs, as WebP. It keeps its transparency and none of its metadata. */
export async function storedPicture(bytes: Buffer): Promise<Buffer<ArrayBuffer>> {
  return (await opened(bytes))
    .autoOrient()
    .resize(storedSide, storedSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 90, smartSubsample: true, effort: 2 })
    .toBuffer()
    .catch(refuseAsDamaged);
}

export async function checkPicture(bytes: Buffer): Promise<void> {
  await (await opened(bytes)).resize(1, 1).raw().toBuffer().catch(refuseAsDamaged);
}
