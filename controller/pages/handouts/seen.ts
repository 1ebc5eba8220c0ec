import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { show, view } from '../connection/table.ts';
import { chime } from '../shell/chime.ts';

type Kind = 'handouts' | 'whispers';

const STORED = `doomcast.${document.documentElement.dataset.page}.seen`;

/** The time of the last one that was looked at in this browser. A `seq` would be used again after going back to a backup. */
const seen = signal<Record<string, number>>(JSON.parse(localStorage.getItem(STORED) ?? '{}'));

function keyOf(kind: Kind): string {
  const { campaign, you } = view.value ?? {};
  return [campaign?.id, you?.role === 'seat' ? you.character : 'gm', kind].join(' ');
}

export const lastSeen = (kind: Kind): number => seen.value[keyOf(kind)] ?? 0;

export function markSeen(kind: Kind, at: number): void {
  if (at === lastSeen(kind)) return;
  seen.value = { ...seen.value, [keyOf(kind)]: at };
  localStorage.setItem(STORED, JSON.stringify(seen.value));
}

/** Chimes, and calls `tell`, when a newer one comes while the page is open. `latest` is undefined until it is known. */
export function useArrival(latest: number | undefined, tell?: () => void): void {
  const before = useRef(latest);
  useEffect(() => {
    if (latest !== undefined && before.current !== undefined && latest > before.current) {
      if (!show.value.paused || view.value?.you.role === 'gm') chime();
      tell?.();
    }
    before.current = latest;
  }, [latest]);
}
