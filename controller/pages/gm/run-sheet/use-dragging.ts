import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Sortable from 'sortablejs';

export interface Drop {
  id: string;
  /** The item that it now comes before, or null at the end. */
  before: string | null;
  /** What is under the pointer, which may be outside the list. */
  on: Element | null;
}

const idOf = (element: Element | null): string | null => element?.getAttribute('data-id') ?? null;

function underPointer(event: MouseEvent | TouchEvent | undefined): Element | null {
  const point = event && 'changedTouches' in event ? event.changedTouches[0] : event;
  return point ? document.elementFromPoint(point.clientX, point.clientY) : null;
}

/** Lets a list's items be dragged by their grips. Each has its id in `data-id`. */
export function useDragging(onDrop: (drop: Drop) => void): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const dropped = useRef(onDrop);
  dropped.current = onDrop;
  useEffect(() => {
    if (!list.current) return;
    let follower: Node | null = null;
    const sortable = Sortable.create(list.current, {
      handle: '.grip',
      // With the browser's own dragging, nothing under the pointer would light up.
      forceFallback: true,
      fallbackOnBody: true,
      fallbackTolerance: 3,
      onChoose({ item }) {
        follower = item.nextSibling;
      },
      onEnd({ item, from, originalEvent }: Sortable.SortableEvent & { originalEvent?: MouseEvent | TouchEvent }) {
        const drop = { id: idOf(item) ?? '', before: idOf(item.nextElementSibling), on: underPointer(originalEvent) };
        // Preact must find the element where it left it, and moves it itself.
        if (item.parentNode === from) from.insertBefore(item, follower?.parentNode === from ? follower : null);
        dropped.current(drop);
      },
    });
    return () => sortable.destroy();
  }, []);
  return list;
}
