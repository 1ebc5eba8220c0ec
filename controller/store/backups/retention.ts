import type { BackupKind } from '../../../wire/campaigns.ts';
import type { BackupFile } from './files.ts';

const KEPT = { hourly: 12, daily: 7, weekly: 8, ofOtherKinds: 10 };

const DAY_MS = 86_400_000;
/** Day 0 was a Thursday, and a week starts on Monday. */
const DAYS_SINCE_MONDAY = 3;

const dayOf = ({ at }: BackupFile): number => Math.floor((at - new Date(at).getTimezoneOffset() * 60_000) / DAY_MS);
const weekOf = (backup: BackupFile): number => Math.floor((dayOf(backup) + DAYS_SINCE_MONDAY) / 7);

function lastOfEach(backups: BackupFile[], periodOf: (backup: BackupFile) => number): BackupFile[] {
  const periods = backups.map(periodOf);
  return backups.filter((backup, place) => periods.indexOf(periodOf(backup)) === place);
}

/**
 * Which of these backups, newest first, are kept, and as what. Only the hours, days and weeks that have a backup are
 * counted, and nothing goes by its age, so neither a long break nor a wrong clock can empty the folder.
 */
export function keptAs(backups: BackupFile[]): Map<BackupFile, BackupKind> {
  const automatic = backups.filter(({ reason }) => reason === 'automatic');
  const daily = lastOfEach(automatic, dayOf);
  const kept = new Map<BackupFile, BackupKind>();
  for (const backup of lastOfEach(automatic, weekOf).slice(0, KEPT.weekly)) kept.set(backup, 'weekly');
  for (const backup of daily.slice(0, KEPT.daily)) kept.set(backup, 'daily');
  for (const backup of automatic.slice(0, KEPT.hourly)) kept.set(backup, 'hourly');

  // Backups that are not automatic all stay, however many, for as many days of play as the daily ones do.
  const recentFrom = daily[KEPT.daily]?.number ?? 0;
  for (const backup of backups) {
    const { reason, number } = backup;
    const newer = backups.filter((other) => other.reason === reason && other.number > number);
    if (reason !== 'automatic' && (number > recentFrom || newer.length < KEPT.ofOtherKinds)) kept.set(backup, reason);
  }
  return kept;
}
