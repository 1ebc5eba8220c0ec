import { nextSlice } from '../../slices.ts';
import { MediaFolder } from '../folder/media.ts';
import { mediaUsedIn } from '../records/media-uses.ts';
import { readBackup } from '../records/summaries.ts';
import { type Rows, reading } from '../sqlite/other-databases.ts';
import { backupFile, backupFolder, listBackups } from './files.ts';

/** A file is sent before it is put to use, so a new one is kept this long whether it is used or not. */
const GRACE_MS = 86_400_000;

/** All backups share one copy of each file. It is beside them, so that their folder is whole by itself. */
const backedUp = (folder: string): MediaFolder => new MediaFolder(backupFolder(folder));

export function backUpMedia(folder: string, backup: string, media: MediaFolder): Promise<void> {
  const copies = backedUp(folder);
  return copies.copyFrom(
    media,
    [...reading(backup, mediaUsedIn)].filter((id) => !copies.kindOf(id)),
  );
}

export const restoreMedia = (folder: string, backup: string, media: MediaFolder): Promise<void> =>
  media.copyFrom(backedUp(folder), reading(backup, mediaUsedIn));

/** Removes the files that no campaign uses. The backups have their own copies. */
export const sweepMedia = (media: MediaFolder, database: Rows, now: number): Promise<void> =>
  media.sweep(now - GRACE_MS, () => mediaUsedIn(database));

/** Removes the copies that no backup uses. While any backup cannot be read, they all stay. */
export async function sweepBackedUpMedia(folder: string): Promise<void> {
  const needed = new Set<string>();
  for (const { id } of listBackups(folder)) {
    await nextSlice();
    const used = readBackup(backupFile(folder, id), mediaUsedIn);
    if (!used) return;
    for (const each of used) needed.add(each);
  }
  await backedUp(folder).sweep(Infinity, () => needed);
}
