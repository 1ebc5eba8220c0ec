import { afterEach, beforeEach, vi } from 'vitest';
import { startController } from '../../support/controller.ts';

export let controller;

/** Gives each test of the file a new `controller`, whose clock stands still until the test moves it. */
export function useStoppedClock(clock = {}) {
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'], ...clock });
    controller = await startController();
  });
  afterEach(async () => {
    await controller.stop();
    vi.useRealTimers();
  });
}

/** A number lets that many minutes pass. */
export async function play(...steps) {
  for (const step of steps) {
    if (typeof step === 'number') vi.setSystemTime(Date.now() + step * 60_000);
    else await controller.command(step);
  }
}
