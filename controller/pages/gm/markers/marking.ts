import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { view } from '../../connection/table.ts';
import { openDialogs } from '../../controls/dialog.tsx';
import { toast } from '../../controls/toasts.tsx';
import { send, tapOrToast } from '../../offers/send.ts';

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

/** On a keyboard of another script, it is the key in M's place. */
const isM = ({ key, code }: KeyboardEvent): boolean =>
  key.toLowerCase() === 'm' || (code === 'KeyM' && /^(?!\p{Script=Latin})\p{L}$/u.test(key));

/** Pressing M leaves a marker, except in an input or a dialog. */
export function useMarkerKey(): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!isM(event) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const isTyping = (event.target as Element).closest('input:not([type=range], [type=checkbox]), textarea, select');
      if (!isTyping && openDialogs.peek().length === 0) void leaveMarker();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
