import { accessSync, chmodSync, constants, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Problem } from '../../problem.ts';
import { isBusy } from '../faults.ts';
import { OWNER_ONLY } from './files.ts';

export class AlreadyRunning extends Error {
  /** What that controller left for a second start. It is blank while that one is still starting. */
  constructor(readonly note: string) {
    super('Doomcast is already running with this data folder.');
  }
}

export interface Lock {
  /** Leaves word for a second start. */
  leave(note: string): void;
  release(): void;
}

function badFolder(thrown: unknown): Problem {
  const full = /ENOSPC|EDQUOT|SQLITE_FULL/.test(String((thrown as NodeJS.ErrnoException).code));
  const message = full
    ? "The data folder's disk is full, so Doomcast has not started. Free some space, and start it again."
    : 'The data folder cannot be made or written to, so Doomcast has not started. Make it writable, or choose another with --data.';
  return new Problem(507, 'bad-folder', message);
}

/** The lock is an open SQLite transaction, which the system ends with the process, however that dies. */
function takeLock(folder: string): Sqlite.Database {
  const file = join(folder, 'lock');
  // The folder holds every key, so it is for this user alone.
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  // SQLite would open a read-only file for reading, and lock nothing.
  if (existsSync(file)) accessSync(file, constants.W_OK);
  const sqlite = new Sqlite(file);
  try {
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    chmodSync(file, OWNER_ONLY.file);
    return sqlite;
  } catch (thrown) {
    sqlite.close();
    throw thrown;
  }
}

function noteIn(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // The note is not written yet, or is another user's.
    return '';
  }
}

/** Keeps a second Doomcast out of the folder, and proves that it can be written to. */
export function lockFolder(folder: string): Lock {
  const file = join(folder, 'running');
  let sqlite: Sqlite.Database | undefined;
  const release = (): void => {
    sqlite?.exec('ROLLBACK');
    sqlite?.close();
  };
  try {
    sqlite = takeLock(folder);
    rmSync(file, { force: true });
    writeFileSync(file, '\n', { mode: OWNER_ONLY.file });
  } catch (thrown) {
    release();
    throw isBusy(thrown) ? new AlreadyRunning(noteIn(file)) : badFolder(thrown);
  }
  return {
    leave(note: string): void {
      try {
        writeFileSync(file, note, { flag: 'r+' });
      } catch {
        // Without the note, all that is lost is that a second start opens the GM's page.
      }
    },
    release(): void {
      try {
        rmSync(file, { force: true });
      } catch {
        // The next start replaces it.
      }
      release();
    },
  };
}
