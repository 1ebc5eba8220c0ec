import { useRef, useState } from 'preact/hooks';
import { sleep } from '../../../wire/sleep.ts';

/** The second half of a double tap comes within this. */
export const DOUBLE_TAP_MS = 450;

type Once = (work: () => unknown, what?: string) => Promise<void>;

/**
 * Gives a function that does some work, unless the same is under way or began a moment ago, and whether any is.
 * `what` tells one piece of work from another.
 */
export function useOnce(): [Once, boolean] {
  const underWay = useRef(new Set<string>()).current;
  const [isBusy, setBusy] = useState(false);
  const once: Once = async (work, what = '') => {
    if (underWay.has(what)) return;
    underWay.add(what);
    setBusy(true);
    try {
      await Promise.all([work(), sleep(DOUBLE_TAP_MS)]);
    } finally {
      underWay.delete(what);
      setBusy(underWay.size > 0);
    }
  };
  return [once, isBusy];
}
