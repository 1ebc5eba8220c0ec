import pLimit from 'p-limit';
import { areaOf } from '../../../wire/cameras.ts';
import type { CanvasSize } from '../../../wire/obs.ts';
import type { ObsClient } from '../connection/client.ts';
import { codeOf } from '../problems.ts';
import type { Layer } from './layers.ts';

/** The snapshot's longer side, in pixels. */
const LONGER_SIDE = 960;
const MOST_LAYERS = 32;
/** obs-websocket takes no side outside these. */
const SIDE = { min: 8, max: 4096 };

async function drawn(obs: ObsClient, layer: Layer, canvas: CanvasSize): Promise<string> {
  const { at, seen, width, height } = layer;
  const [[x, y], right, below] = [at([0, 0]), at([1, 0]), at([0, 1])];
  const matrix = [right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y];
  const scale = Math.hypot(right[0] - x, right[1] - y) * (LONGER_SIDE / Math.max(canvas.width, canvas.height));
  const side = (pixels: number): number =>
    Math.min(SIDE.max, Math.max(SIDE.min, Math.round(pixels * Math.min(1, scale))));
  try {
    const size = { imageWidth: side(width), imageHeight: side(height) };
    const { imageData } = await obs.ask('GetSourceScreenshot', {
      sourceName: layer.source,
      imageFormat: 'png',
      ...size,
    });
    // An inner `svg` cuts off what lies outside it.
    return `<svg x="${seen.x}" y="${seen.y}" width="${seen.width}" height="${seen.height}">
      <image href="${imageData}" width="${width}" height="${height}" preserveAspectRatio="none"
        transform="translate(${-seen.x} ${-seen.y}) matrix(${matrix.join(' ')})"/></svg>`;
  } catch (error) {
    // OBS refuses a source that has no picture just now.
    if (codeOf(error) === undefined) throw error;
    return '';
  }
}

/**
 * These layers as one picture, in SVG. A screenshot of their whole scene would have the overlay in it, and the editor
 * draws that on top.
 */
export async function snapshotOf(obs: ObsClient, layers: Layer[], canvas: CanvasSize): Promise<string> {
  const largest = [...layers].sort((one, other) => areaOf(other.seen) - areaOf(one.seen)).slice(0, MOST_LAYERS);
  // Each screenshot takes time from a stream that may be live.
  const oneAtATime = pLimit(1);
  const pictures = layers
    .filter((layer) => largest.includes(layer))
    .map((layer) => oneAtATime(() => drawn(obs, layer, canvas)));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${canvas.width}" height="${canvas.height}" viewBox="0 0 ${canvas.width} ${canvas.height}">
    <rect width="100%" height="100%"/>${(await Promise.all(pictures)).join('')}</svg>`;
}
