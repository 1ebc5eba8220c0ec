import { afterEach, beforeEach, vi } from 'vitest';
import { aTable } from '../../support/obs/scene.ts';

/** Stops the clock on the wall in each test of the file, so that only `play` moves it. */
export function stopTheClock() {
  beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
  afterEach(() => vi.useRealTimers());
}

export async function anEvening(options = {}) {
  const table = await aTable({ pace: 0, ...options });
  const read = (from = 'latest') => table.api('GET', `/recaps/${from}/markers`);
  return {
    table,
    read,
    /** A number lets that many seconds pass, an object changes the show, and a function is called. */
    async play(...steps) {
      for (const step of steps) {
        if (typeof step === 'number') vi.setSystemTime(Date.now() + step * 1000);
        else if (typeof step === 'string') await table.command(step);
        else if (typeof step === 'function') await step();
        else await table.api('PATCH', '/show', step);
      }
    },
    /** Each as "60 Break 30": its time, its name and any length. */
    markers: async (from) =>
      (await read(from)).markers.map(({ seconds, name, length }) => `${seconds} ${name} ${length || ''}`.trim()),
    fit: (change) => table.api('PATCH', '/recaps/latest/markers', change),
  };
}
