import QuickLRU from 'quick-lru';

export type Context = CanvasRenderingContext2D;

/** A canvas in main memory, which leaves the graphics card to the game and the encoder. */
export const squareContext = (pixels: number): Context =>
  Object.assign(document.createElement('canvas'), { width: pixels, height: pixels }).getContext('2d', {
    willReadFrequently: true,
  }) as Context;

/** Remembers what `make` gave for its latest arguments, which must be plain data. */
export function remembered<Args extends unknown[], Made>(
  maxSize: number,
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  const known = new QuickLRU<string, Made>({ maxSize });
  return (...args) => {
    const key = JSON.stringify(args);
    const made = known.get(key) ?? make(...args);
    known.set(key, made);
    return made;
  };
}
