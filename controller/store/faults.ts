import { Problem } from '../problem.ts';

const SQLITE = { busy: 5, readOnly: 8, io: 10, corrupt: 11, full: 13, cannotOpen: 14, notDatabase: 26 };
const UNWRITABLE = ['EACCES', 'EBUSY', 'EDQUOT', 'EFBIG', 'EIO', 'ENOSPC', 'EPERM', 'EROFS'];

const isOneOf = (thrown: unknown, ...codes: number[]): boolean =>
  thrown instanceof Error && 'rawCode' in thrown && codes.includes(Number(thrown.rawCode) & 0xff);

export const isBusy = (thrown: unknown): boolean => isOneOf(thrown, SQLITE.busy);

export const isDamage = (thrown: unknown): boolean => isOneOf(thrown, SQLITE.corrupt, SQLITE.notDatabase);

/** Whether SQLite or the system says that the disk cannot be written to. */
export const isUnwritable = (thrown: unknown): boolean =>
  isOneOf(thrown, SQLITE.full, SQLITE.io, SQLITE.readOnly, SQLITE.cannotOpen) ||
  (thrown instanceof Error && 'code' in thrown && UNWRITABLE.includes(String(thrown.code)));

export const damaged = (): Problem =>
  new Problem(
    503,
    'damaged',
    'The database is damaged, and has been left untouched. Start Doomcast again with --restore: that sets the damaged ' +
      'file aside and goes back to the newest sound backup. Or start afresh in another folder, with --data.',
  );

export const diskFull = (): Problem =>
  new Problem(
    507,
    'disk-full',
    'The disk is full or cannot be written to, so nothing was changed. Free some space on the computer that runs Doomcast, and try again.',
  );

export const tooNew = (what: string, format: number, ours: number): Problem =>
  new Problem(
    400,
    'newer-format',
    `${what} comes from a newer Doomcast (format ${format}; this one reads up to ${ours}), and has been left untouched. Update Doomcast to open it.`,
  );
