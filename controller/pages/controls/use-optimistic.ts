import { useEffect, useState } from 'preact/hooks';
import { connection } from '../connection/table.ts';

/** Gives null if the controller did not accept the value. */
export type Save<T> = (value: T) => Promise<object | null>;

/** Shows a changed value at once, and goes back to the controller's value if saving fails. */
export function useOptimistic<T>(value: T, send: Save<T>) {
  const [held, hold] = useState<T>();
  useEffect(() => hold(undefined), [value, connection.value.state]);
  async function save(next: T): Promise<void> {
    hold(next);
    if (!(await send(next))) hold(undefined);
  }
  return { shown: held ?? value, hold, save };
}
