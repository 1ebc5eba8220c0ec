import type { Beat, RollBeat } from '../../../engine/screen/beats.ts';
import type { Entry } from '../../../wire/messages.ts';

/** What others do within this long of a player's roll is shown beneath it. */
const STAYS_FIRST_MS = 30_000;

const rollsOf = ({ beats }: Entry): RollBeat[] => beats.filter((beat) => beat.kind === 'roll');

export const hasOwnRoll = (entry: Entry, mine: string | undefined): boolean =>
  mine !== undefined && rollsOf(entry).some(({ subject }) => subject === mine);

/**
 * Of some entries, newest first, those to show in full: the player's own latest roll while that is still news, and
 * then the last thing that has happened to them since. Otherwise it is just the newest.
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
  if (!answersTheSame && newest.entry.at - own.entry.at > STAYS_FIRST_MS) return [newest];
  const since = items.slice(0, items.indexOf(own));
  const sequel = since.find(({ entry, undone }) => !undone && entry.beats.some(({ subject }) => subject === mine));
  return sequel ? [own, sequel] : [own];
}

/** In one entry that rolls for several of the party, the others' rolls and what comes of them. */
export const isAnothers = (beat: Beat, entry: Entry, mine: string | undefined, party: { id: string }[]): boolean =>
  hasOwnRoll(entry, mine) &&
  beat.subject !== mine &&
  party.some(({ id }) => id === beat.subject && hasOwnRoll(entry, id));
