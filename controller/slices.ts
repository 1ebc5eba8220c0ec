import { setImmediate } from 'node:timers/promises';
import { cutShort } from './problem.ts';

/** About what a command takes. */
const SLICE_MS = 1;

let lastInLine: Promise<void> = Promise.resolve();

/** Long work waits here between its slices. One slice runs at a time, and any command that has come goes first. */
export function nextSlice(): Promise<void> {
  lastInLine = lastInLine.then(() => setImmediate());
  return lastInLine;
}

/** The same items, with a wait for the next slice whenever making and using them has filled one. Work that is given up stops there. */
export async function* inSlices<T>(items: Iterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  await nextSlice();
  let started = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - started < SLICE_MS) continue;
    await nextSlice();
    if (signal?.aborted) throw cutShort();
    started = performance.now();
  }
}

/** Long work that yields wherever it may wait, so that a preview can do in slices what a command does at once. */
export type Work<T> = Generator<void, T, undefined>;

export function atOnce<T>(work: Work<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

export async function sliced<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  let step = work.next();
  function* rest(): Generator<void> {
    for (; !step.done; step = work.next()) yield;
  }
  for await (const _ of inSlices(rest(), signal));
  return step.value as T;
}
