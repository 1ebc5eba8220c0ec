import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** GSAP keeps the clock that it finds when it is first imported, and this test must give it a false one. */
const ISOLATED = ['test/overlay/motion.test.ts'];
/** These play whole games at random and take longest. Projects start in the order of their names, so theirs is first. */
const AT_RANDOM = [
  'test/engine/secrets/twins.test.ts',
  'test/engine/games/contract.test.ts',
  'test/engine/games/awkward-text.test.ts',
  'test/controller/secrets.test.ts',
];

const EVERY_PROJECT = {
  // A worker imports the source and starts Chromium once for all its files. A test must undo what it changes.
  isolate: false,
  // The engine's tests copy many small states, and run faster with more room for short-lived objects.
  execArgv: ['--max-semi-space-size=64'],
  restoreMocks: true,
  // Limits are generous: speed is for the benchmark to judge.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 50 } },
};

const PROJECTS = [
  { name: 'at-random', include: AT_RANDOM },
  { name: 'built', include: ['test/{browser,built}/**/*.test.ts'], globalSetup: 'test/support/build.ts' },
  {
    name: 'source',
    include: ['test/**/*.test.ts'],
    exclude: ['test/{browser,built,system}/**', ...ISOLATED, ...AT_RANDOM],
  },
  { name: 'isolated', include: ISOLATED, isolate: true },
];

export default defineConfig({
  test: {
    // Tests spend much of their time waiting for a page or a timer, so each core has two workers.
    maxWorkers: Math.min(2 * availableParallelism(), 8),
    projects: PROJECTS.map((project) => ({ test: { ...EVERY_PROJECT, ...project } })),
  },
});
