import { failureOf } from '../problem.ts';
import type { Table } from './table.ts';

const LOOK_FOR_BACKUP_MS = 600_000;

export function keepBackups(table: Table): () => void {
  const look = (): Promise<void> =>
    table.store.backups.makeIfDue(Date.now()).then(
      () => table.warn(null),
      (thrown) => table.warn(failureOf(thrown).error.message),
    );
  const timer = setInterval(look, LOOK_FOR_BACKUP_MS);
  void look();
  return () => clearInterval(timer);
}
