import { Problem } from '../problem.ts';
import { listBackups, replaceWithBackup } from './backup-files.ts';
import { Store } from './store.ts';

/** The codes of the faults that are worth printing the data folder's place for. */
export const ABOUT_THE_FOLDER = ['bad-folder', 'damaged', 'disk-full', 'newer-format', 'no-backup', 'unreadable-state'];

function restoreNewest(folder: string): void {
  const [newest] = listBackups(folder);
  if (!newest) throw new Problem(404, 'no-backup', 'There is no backup to restore, so nothing was changed.');
  const aside = replaceWithBackup(folder, newest);
  console.log(`Restored the backup of ${new Date(newest.at).toLocaleString()}. The former database is now ${aside}`);
}

/** For a folder that is ours. */
export async function openStore({ dataDir, restore }: { dataDir: string; restore?: boolean }): Promise<Store> {
  if (restore) restoreNewest(dataDir);
  return new Store(dataDir);
}
