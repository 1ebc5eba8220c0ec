import type { Database } from './database.ts';

/**
 * A transaction that does not wait for the disk, for one of the thousands that fill a campaign nobody can see yet.
 * A power cut may lose it, but only with all that came after it: the next ordinary transaction syncs it too.
 */
export function unsynced(database: Database, work: () => void): void {
  database.exec('PRAGMA synchronous = NORMAL');
  try {
    database.transaction(work);
  } finally {
    database.exec('PRAGMA synchronous = FULL');
  }
}
