import { signal } from '@preact/signals';
import type { Rect } from '../../../../wire/cameras.ts';
import { PARTS, type Part } from '../../../../wire/show.ts';

/** What the overlay in the editor says of itself. */
export interface PreviewReport {
  /** Where each part stands, in fractions of the canvas. */
  parts: Partial<Record<Part, Rect>>;
  /** The parts that hide a face or another part, or have no room. */
  crowded: Part[];
}

export const previewReport = signal<PreviewReport>({ parts: {}, crowded: [] });

export function watchPreview({ documentElement }: Document): void {
  function read(): void {
    const { parts = '{}', crowded = '' } = documentElement.dataset;
    previewReport.value = {
      parts: JSON.parse(parts),
      crowded: PARTS.filter((part) => crowded.split(' ').includes(part)),
    };
  }
  new MutationObserver(read).observe(documentElement, { attributeFilter: ['data-parts', 'data-crowded'] });
  read();
}
