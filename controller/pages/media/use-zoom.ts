import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Size } from './pictures.ts';

export const MOST_ZOOM = 8;
const KEY_STEP_PX = 12;
const KEY_MOVES: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_ZOOMS: Record<string, number> = { '+': 1.15, '=': 1.15, '-': 1 / 1.15 };

interface Zooming {
  transform: ZoomTransform;
  /** For the picture. */
  style: Record<string, string>;
  onKey(event: KeyboardEvent): void;
  zoomTo(scale: number): void;
}

/** Lets a picture of this size be dragged, pinched and scrolled within a frame. `start` is where its corner stands at first. */
export function useZoom(
  frame: RefObject<HTMLDivElement | null>,
  { width, height }: Size,
  start: { x: number; y: number },
): Zooming {
  const [transform, setTransform] = useState(zoomIdentity);
  const zoomer = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([1, MOST_ZOOM])
        .translateExtent([
          [0, 0],
          [width, height],
        ])
        .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(event.transform)),
    [width, height],
  );
  const target = () => select(frame.current as HTMLDivElement);
  useLayoutEffect(() => {
    target().call(zoomer).call(zoomer.transform, zoomIdentity.translate(start.x, start.y));
  }, [zoomer, start.x, start.y]);

  const { x, y, k } = transform;
  return {
    transform,
    style: { width: `${width}px`, height: `${height}px`, transform: `translate(${x}px, ${y}px) scale(${k})` },
    onKey(event) {
      if (event.ctrlKey || event.metaKey) return;
      const [move, factor] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]];
      if (move) zoomer.translateBy(target(), (move[0] * KEY_STEP_PX) / k, (move[1] * KEY_STEP_PX) / k);
      if (factor) zoomer.scaleBy(target(), factor);
      if (move || factor) event.preventDefault();
    },
    zoomTo: (scale) => zoomer.scaleTo(target(), scale),
  };
}
