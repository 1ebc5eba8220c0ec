import { useRef, useState } from 'preact/hooks';

/** A second press within this is the other half of a double one. */
const DOUBLE_PRESS_MS = 450;

/** The rest of a double click does nothing, even if another button has come under the pointer meanwhile. */
export function ignoreSecondClick(): void {
  const swallow = (event: MouseEvent): void => {
    if (event.detail < 2) {
      removeEventListener('click', swallow, true);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', swallow, true);
}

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
    ignoreSecondClick();
    try {
      await Promise.all([work(), new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS))]);
    } finally {
      underWay.delete(what);
      setBusy(underWay.size > 0);
    }
  };
  return [once, isBusy];
}
