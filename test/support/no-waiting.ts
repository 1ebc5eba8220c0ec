import { vi } from 'vitest';

// A test file that imports this first gets a controller whose beats are over at once.
vi.mock('../../wire/cue.ts', async (original) => {
  const cue = await original();
  return { ...cue, PACE: Object.fromEntries(Object.keys(cue.PACE).map((name) => [name, 0])) };
});
