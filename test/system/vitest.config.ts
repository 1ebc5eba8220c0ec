import { defineConfig } from 'vitest/config';

/** These tests are kept out of `npm test`, because they need OBS, nginx, WebKit, Qt, git and the npm registry. */
export default defineConfig({
  test: {
    include: ['test/system/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // Packing builds dist anew, which would take it away from a test that runs beside it.
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
  },
});
