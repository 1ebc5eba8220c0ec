import type { ZodType } from 'zod';
import type { Database } from '../sqlite/database.ts';

/** A value that outlasts a restart and belongs to no campaign. It is in no export. */
export interface Saved<T> {
  get(): T;
  set(value: T): void;
}

/** A stored value that no longer fits its schema gives way to the initial one. */
export function saved<T>(database: Database, name: string, schema: ZodType<T>, initial: T): Saved<T> {
  const row = database.get<{ value: string }>('SELECT value FROM kept WHERE name = ?', name);
  const stored = row && schema.safeParse(JSON.parse(row.value).value);
  let value = stored?.success ? stored.data : initial;
  return {
    get: () => value,
    set(next: T): void {
      const json = JSON.stringify({ value: next });
      database.write('INSERT OR REPLACE INTO kept VALUES (?, ?)', name, json);
      value = next;
    },
  };
}
