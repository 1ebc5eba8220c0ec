import { useEffect, useState } from 'preact/hooks';
import { now } from './table.ts';

/** "4:05": what is left until a time on the controller's clock. */
export function useCountdown(until: number): string {
  const [, tick] = useState(0);
  const seconds = Math.max(0, Math.ceil((until - now()) / 1000));
  useEffect(() => {
    const timer = setInterval(() => tick(now()), 500);
    return () => clearInterval(timer);
  }, []);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
