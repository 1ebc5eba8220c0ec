import { areaOf, overlapOf, type Rect } from '../../../wire/cameras.ts';
import type { CanvasSize, SceneSource } from '../../../wire/obs.ts';
import type { Layer } from './layers.ts';

// OBS's kinds of source have other names on each system, and some carry a version.
const DEVICE = /^(dshow_input|av_capture_input|macos-avcapture|v4l2_input|pipewire-camera|decklink|aja_|ndi_source)/;
/** Discord, Zoom and VDO.Ninja reach OBS in a window or a browser. */
const CALL = /^(browser_source|window_capture|xcomposite_input|screen_capture|pipewire-window)/;
const TEXT = /^text_/;
const SAYS_CAMERA = /cam(era)?s?(\b|\d|_)/i;
const SAYS_OTHER = /\b(alerts?|chat|map|vtt|roll20|foundry|owlbear|timer|goal|logo|frame|border|mask|doomcast)\b/i;

/** These are shares of the canvas. */
const SMALLEST_SIDE = 0.05;
const BACKGROUND = 0.95;

function inFractions({ x, y, width, height }: Rect, canvas: CanvasSize): Rect {
  const across = (pixels: number): number => Math.round(pixels) / canvas.width;
  const down = (pixels: number): number => Math.round(pixels) / canvas.height;
  const [left, top] = [across(x), down(y)];
  return { x: left, y: top, width: across(x + width) - left, height: down(y + height) - top };
}

function seemsCamera({ source, kind, seen }: Layer): boolean {
  if (DEVICE.test(kind)) return true;
  const isStrip = Math.max(seen.width / seen.height, seen.height / seen.width) > 3;
  return !isStrip && !SAYS_OTHER.test(source) && (CALL.test(kind) || SAYS_CAMERA.test(source));
}

const coincide = (one: Rect, other: Rect): boolean =>
  areaOf(overlapOf(one, other)) > 0.8 * Math.max(areaOf(one), areaOf(other));

function inReadingOrder(one: Rect, other: Rect): number {
  const inOneRow = Math.abs(one.y - other.y) < Math.min(one.height, other.height) / 2;
  return inOneRow ? one.x - other.x : one.y - other.y;
}

/** The sources that could be cameras. OBS cannot say which ones are, so the likely ones are marked for the GM. */
export function sourcesAmong(layers: Layer[], canvas: CanvasSize): SceneSource[] {
  const found: SceneSource[] = [];
  for (const layer of layers) {
    const rect = inFractions(layer.seen, canvas);
    const isBackground = areaOf(rect) > BACKGROUND && !DEVICE.test(layer.kind);
    if (isBackground || TEXT.test(layer.kind) || Math.min(rect.width, rect.height) < SMALLEST_SIDE) continue;
    // What lies right over a camera is its frame.
    const likely = seemsCamera(layer) && !found.some((under) => under.likely && coincide(under, rect));
    found.push({ source: layer.source, ...rect, likely });
  }
  return found.sort(inReadingOrder);
}
