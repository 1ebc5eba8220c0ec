import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Reveals } from '../../../controller/pages/connection/reveals.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queued(delays) {
  const reveals = new Reveals();
  const shown = [];
  for (const [name, delay] of Object.entries(delays)) reveals.add(delay, () => shown.push(name));
  return { reveals, shown };
}

test('nothing is shown before its time', () => {
  const { shown } = queued({ first: 1700, second: 4900 });
  vi.advanceTimersByTime(1699);
  expect(shown).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(shown).toEqual(['first']);
});

test('one that is due takes those before it along, in order and once', () => {
  const { shown } = queued({ first: 5000, second: 8000, own: 3000, later: 9000 });
  vi.advanceTimersByTime(3000);
  expect(shown).toEqual(['first', 'second', 'own']);
  vi.runAllTimers();
  expect(shown).toEqual(['first', 'second', 'own', 'later']);
});

test('what is cleared is never shown', () => {
  const { reveals, shown } = queued({ stale: 100 });
  reveals.clear();
  vi.runAllTimers();
  expect(shown).toEqual([]);
});
