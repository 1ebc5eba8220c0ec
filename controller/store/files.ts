import { chmodSync, closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** What Doomcast puts in a data folder. Anything else there is the user's own. */
const OURS = /^(doomcast\.db|secrets\.json|set-aside-|backups$|obs$)/;

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** For files that were copied in, or made by format 1. New ones are made so. */
export function makeOwnerOnly(folder: string, names = OURS): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter(({ name }) => names.test(name))) {
    const path = join(folder, entry.name);
    if (entry.isFile()) chmodSync(path, OWNER_ONLY.file);
    if (!entry.isDirectory()) continue;
    chmodSync(path, OWNER_ONLY.folder);
    makeOwnerOnly(path, /./);
  }
}

function flush(path: string, flags: string): void {
  const handle = openSync(path, flags);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Gives a finished file its name. After a power cut, that name is the old file's or the whole new one's. */
export function putInPlace(part: string, file: string): void {
  flush(part, 'r+');
  renameSync(part, file);
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(dirname(file), 'r');
}
