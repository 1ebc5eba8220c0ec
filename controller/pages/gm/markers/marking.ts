import { computed, signal } from '@preact/signals';
import { view } from '../../connection/table.ts';
import { toast } from '../../controls/toasts.tsx';
import { send, tapOrToast } from '../../offers/send.ts';

export const MARKER_KEY = 'M';

/** The entry of the last marker that this page left, while it has no note. */
export const lastMarker = signal<number | undefined>(undefined);

// In another campaign, that number is another entry's.
computed(() => view.value?.campaign.id).subscribe(() => {
  lastMarker.value = undefined;
});

/** It is sent whatever else is under way, since its time is all that it has. */
export async function leaveMarker(): Promise<void> {
  const answer = await send({ move: { name: 'marker', args: {} } });
  if (!answer.ok) return toast(answer.error.message, 'bad');
  lastMarker.value = answer.data.seq;
  toast('Marked.', 'good');
}

export const noteMarker = (seq: number, note: string): Promise<boolean> =>
  tapOrToast({ move: { name: 'amend', args: { seq, note } } });
