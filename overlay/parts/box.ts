import { AnimatedSurface, type Drawing, heightOf, type Transition } from '../draw/animated-surface.ts';
import { layer } from '../draw/surface.ts';
import type { Block } from '../layout.ts';

export interface BoxDrawing<Data> extends Drawing<Data> {
  width(data: Data): number;
}

/** A part that is one animated surface, which exists only while there is something to show. */
export class Box<Data> {
  private readonly layer: HTMLElement;
  private animated?: AnimatedSurface<Data>;

  constructor(
    parent: HTMLElement,
    private readonly drawing: BoxDrawing<Data>,
  ) {
    this.layer = layer(parent);
  }

  get shown(): boolean {
    return this.animated !== undefined;
  }

  get data(): Data | undefined {
    return this.animated?.data;
  }

  show(data: Data | null, transition: Transition): void {
    if (data === null) {
      this.animated?.leave(transition);
      this.animated = undefined;
      return;
    }
    this.animated ??= new AnimatedSurface(this.layer, this.drawing, data, transition);
    this.animated.show(data, transition);
  }

  block(transition: Transition = 'instant'): Block | undefined {
    const { animated, drawing } = this;
    if (!animated) return undefined;
    const width = drawing.width(animated.data);
    const size = { width, height: heightOf(drawing, animated.data, width) };
    return { ...size, put: (position) => animated.moveTo(position, size, transition) };
  }
}
