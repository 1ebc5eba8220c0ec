import { isPrivateNote, keptFromPlayers } from '../../engine/amending/telling.ts';
import { type Audience, maySee, type Told } from '../../engine/play/audience.ts';
import type { Entry } from '../../wire/messages.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { Log } from '../store/records/log.ts';
import { entryAs } from './entries.ts';
import { type Corrections, correctionsIn } from './standing.ts';

/** Gives the way to tell an audience earlier entries. A seat gets its private handouts and whispers only as they stand now. */
export function logAs(log: Log, audience: Audience): (entry: StoredEntry) => Entry {
  if (audience.role !== 'seat') return (entry) => entryAs(entry, audience);
  let read: { from: number; corrections: Corrections } | undefined;

  function asItStands<T extends { seq: number; told: Told[] }>(entry: T): T {
    const { seq, told } = entry;
    if (!told.some((each) => isPrivateNote(each) && maySee(audience, each.only))) return entry;
    if (!log.stands(seq)) return { ...entry, told: told.map(keptFromPlayers) };
    if (!read || seq < read.from) read = { from: seq, corrections: correctionsIn(log, seq) };
    return { ...entry, told: read.corrections.get(seq)?.told ?? log.at(seq)?.told ?? [] };
  }

  return (entry) => {
    const { amendment } = entry;
    if (!amendment) return entryAs(asItStands(entry), audience);
    return entryAs(
      { ...entry, amendment: { ...amendment, corrections: amendment.corrections.map(asItStands) } },
      audience,
    );
  };
}
