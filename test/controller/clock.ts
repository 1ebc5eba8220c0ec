import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { beforeEach, onTestFinished, vi } from 'vitest';

/** A message crosses the loopback in a few turns of the event loop, so it takes about as long as it would online. */
const MS_A_TURN = 20;

let ticking;

/** Vitest does not fake `node:timers/promises`. */
function sleep(delay, value, { signal } = {}) {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, delay, value);
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}

/**
 * Gives each test of the file a fake clock that runs about twenty times as fast as the real one, so that cues, votes,
 * retries and Twitch's limits keep their true lengths. It moves only between turns of the event loop, so a busy machine
 * makes no deadline pass.
 */
export function useFastClock() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
    const sleeping = vi.spyOn(timers, 'setTimeout').mockImplementation(sleep);
    syncBuiltinESMExports();
    vi.setConfig({ expect: { poll: { timeout: 30_000, interval: 5 } } });
    ticking = setInterval(() => vi.advanceTimersByTime(MS_A_TURN), 1);
    onTestFinished(() => {
      stopClock();
      vi.useRealTimers();
      vi.resetConfig();
      sleeping.mockRestore();
      syncBuiltinESMExports();
    });
  });
}

/** From here on, the test moves the clock itself, with `vi.advanceTimersByTime`. */
export const stopClock = () => clearInterval(ticking);
