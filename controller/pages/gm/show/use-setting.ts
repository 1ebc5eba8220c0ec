import { useEffect, useState } from 'preact/hooks';
import { connection } from '../../connection/table.ts';

/** Gives null if the controller did not accept the value. */
export type Save<T> = (value: T) => Promise<object | null>;

interface Setting<T> {
  shown: T;
  hold(value: T): void;
  save(value: T): Promise<void>;
}

/** Shows a changed setting at once, and goes back to the controller's value if saving fails. */
export function useSetting<T>(value: T, send: Save<T>): Setting<T> {
  const [held, setHeld] = useState<T>();
  useEffect(() => setHeld(undefined), [value, connection.value.state]);
  return {
    shown: held ?? value,
    hold: setHeld,
    async save(next: T): Promise<void> {
      setHeld(next);
      if (!(await send(next))) setHeld(undefined);
    },
  };
}
