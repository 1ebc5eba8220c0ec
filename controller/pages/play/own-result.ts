import { type Beat, rollsOf } from '../../../engine/screen/beats.ts';
import type { Entry } from '../../../wire/messages.ts';

/** What others do within this long of a player's roll is shown beneath it. */
const STAYS_FIRST_MS = 15_000;

export const hasOwnRoll = (entry: Entry, mine: string | undefined): boolean =>
  mine !== undefined && rollsOf(entry).some(({ subject }) => subject === mine);

/**
 * Of some entries, newest first, those to show in full: the player's own latest roll while that is still news, the last
 * thing that has happened to them since, and the newest. Otherwise it is just the newest.
 */
export function foremost<Item extends { entry: Entry; undone?: boolean }>(
  items: Item[],
  mine: string | undefined,
): Item[] {
  const [newest] = items;
  const own = items.find(({ entry }) => hasOwnRoll(entry, mine));
  if (!newest || !own || own.undone) return items.slice(0, 1);
  const groups = rollsOf(own.entry).flatMap(({ group }) => group ?? []);
  const answersTheSame = rollsOf(newest.entry).some(({ group }) => group && groups.includes(group));
  const isOnlyTalk = newest.entry.beats.every(({ kind }) => kind === 'note');
  const stays = isOnlyTalk ? 2 * STAYS_FIRST_MS : STAYS_FIRST_MS;
  if (!answersTheSame && newest.entry.at - own.entry.at > stays) return [newest];
  const since = items.slice(0, items.indexOf(own));
  const sequel = since.find(({ entry, undone }) => !undone && entry.beats.some(({ subject }) => subject === mine));
  return [...new Set([own, sequel ?? newest, newest])];
}

/** Beside the player's own result there is no room for another's roll, or for what else their entry does to that roller. */
export function isAnothers(beat: Beat, entry: Entry, mine: string | undefined, party: { id: string }[]): boolean {
  if (beat.subject === mine) return false;
  if (!hasOwnRoll(entry, mine)) return beat.kind === 'roll';
  return party.some(({ id }) => id === beat.subject && hasOwnRoll(entry, id));
}
