import { chmodSync, closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** What Doomcast puts in a data folder. Anything else there is the user's own. */
const OURS = /^(doomcast\.db|secrets\.json|set-aside-|backups$|media$|obs$)/;

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Files that were copied in, or made by format 1, may be open to others. Gives those whose mode cannot be set. */
export function makeOwnerOnly(folder: string, names = OURS): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => names.test(name));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    try {
      const isFolder = statSync(path).isDirectory();
      chmodSync(path, isFolder ? OWNER_ONLY.folder : OWNER_ONLY.file);
      return isFolder ? makeOwnerOnly(path, /\.(db|html)/) : [];
    } catch {
      return path;
    }
  });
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
