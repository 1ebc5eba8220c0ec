import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../engine/play/game.ts';
import { Problem } from '../problem.ts';
import { databaseFile, listBackups, unfinishedBackup } from './backups/files.ts';
import { restoreNewestSound, withoutDatabase } from './backups/recovering.ts';
import { isDamage, isUnwritable, tooNew } from './faults.ts';
import { makeOwnerOnly, namesIn, OWNER_ONLY } from './folder/files.ts';
import { Secrets } from './folder/secrets.ts';
import { formatOf, isSound, readOnly } from './sqlite/other-databases.ts';
import { FORMAT } from './sqlite/schema.ts';
import { Store } from './store.ts';
import { eraseOldSecrets, takeSeats, takeSecrets, upgrade } from './upgrading.ts';

/** The codes of the faults that are worth printing the data folder's place for. */
export const ABOUT_THE_FOLDER = ['bad-folder', 'damaged', 'disk-full', 'missing', 'newer-format', 'no-backup'];

/** A larger file is checked once the controller is ready, so that start-up does not grow with the log. */
const CHECKED_AT_START_BYTES = 4 * 2 ** 20;

export interface FolderOptions {
  dataDir: string;
  /** Sets the database aside, and starts from a backup. */
  restore?: boolean;
  demo?: boolean;
}

/** Removes what a crash may have left half written. */
function removeLeftovers(folder: string): void {
  const parts = namesIn(folder).filter((name) => /^(doomcast\.db|secrets\.json)\.part/.test(name));
  for (const name of parts) rmSync(join(folder, name));
  for (const suffix of ['', '-journal']) rmSync(unfinishedBackup(folder) + suffix, { force: true });
}

/** Leaves a database of the present format. Nothing is written to one that it turns down. */
async function prepareDatabase(folder: string, secrets: Secrets): Promise<void> {
  const file = databaseFile(folder);
  const bytes = statSync(file, { throwIfNoEntry: false })?.size;
  const format = bytes ? formatOf(file) : 0;
  if (format > FORMAT) throw tooNew('The database', format, FORMAT);
  if (format === 0) {
    if (listBackups(folder).length > 0)
      throw await withoutDatabase(folder, bytes === undefined ? 'missing' : 'damaged');
    // SQLite gives its other files the mode of this one.
    writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY.file });
  } else if (format < FORMAT || Number(bytes) <= CHECKED_AT_START_BYTES) {
    if (!(await isSound(readOnly(file)))) throw await withoutDatabase(folder, 'damaged');
  }
  if (format === 1) {
    console.log('Bringing the data folder up to date. With a long campaign this takes a while, once.');
    takeSecrets(file, secrets);
    takeSeats(file, secrets);
  }
  if (format < FORMAT) await upgrade(file);
}

/** Call it only with the folder's lock held. */
export async function openStore(
  { dataDir: folder, restore, demo }: FolderOptions,
  games: readonly Game[],
): Promise<Store> {
  if (restore && demo) throw new Problem(409, 'demo', 'The demo restores nothing. Use --restore without --demo.');
  try {
    const [open] = makeOwnerOnly(folder);
    if (open) console.error(`Other users of this computer may be able to read ${open}: its permissions cannot be set.`);
    removeLeftovers(folder);
    const secrets = new Secrets(folder);
    if (restore) await restoreNewestSound(folder, secrets);
    await prepareDatabase(folder, secrets);
    await eraseOldSecrets(folder);
    return new Store(folder, secrets, games);
  } catch (thrown) {
    if (isDamage(thrown)) throw await withoutDatabase(folder, 'damaged');
    if (!isUnwritable(thrown)) throw thrown;
    throw new Problem(
      507,
      'bad-folder',
      'The data folder is full or cannot be written to. Free some space, or choose another with --data.',
    );
  }
}
