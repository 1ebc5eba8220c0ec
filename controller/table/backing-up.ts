import { failureOf } from '../problem.ts';
import type { LiveTable } from './live-table.ts';

const LOOK_FOR_BACKUP_MS = 600_000;

/** Makes each backup that falls due, and keeps the GM told of any trouble with the data folder. */
export function startBackups(table: LiveTable): () => void {
  let failure: string | undefined;
  const tell = (): void => table.warn(failure ?? table.campaigns.problem());
  async function look(): Promise<void> {
    failure = await table.store.backups.makeIfDue(Date.now()).then(
      () => undefined,
      (thrown) => failureOf(thrown).error.message,
    );
    tell();
  }
  const timer = setInterval(look, LOOK_FOR_BACKUP_MS);
  table.on('campaign', tell);
  table.on('rules', tell);
  tell();
  void look();
  return () => clearInterval(timer);
}
