import {
  type Audience,
  type Caller,
  EVERYONE,
  GM,
  GM_ONLY,
  maySee,
  type Told,
  tell,
} from '../../engine/play/audience.ts';
import type { Beat } from '../../engine/screen/beats.ts';
import type { Values, View } from '../../engine/screen/view.ts';
import type { Entry } from '../../wire/messages.ts';
import type { Amendment, Changes, StoredEntry } from '../store/records/entry.ts';
import { streamChangesBetween } from './replay/stream-changes.ts';

/** To screens and bots, an entry that is taken back alone is undone like any other. */
function amendmentAs({ seq, undone, corrections, retold }: Amendment, audience: Audience): Partial<Entry> {
  const corrected = corrections
    .filter((correction) => retold.some((each) => each.seq === correction.seq && maySee(audience, each.only)))
    .map((correction) => ({ seq: correction.seq, ...tell(correction.told, audience) }));
  return { ...(undone ? { undoes: seq } : { amends: seq }), corrected };
}

export function entryAs({ seq, at, told, undoes, redoes, amendment, by }: StoredEntry, audience: Audience): Entry {
  const about = {
    ...(undoes && { undoes }),
    ...(redoes && { redoes }),
    ...(amendment && amendmentAs(amendment, audience)),
  };
  const entry = { seq, at, ...tell(told, audience), ...about };
  // Under Hide secrets, even who whispered stays off the GM's page.
  return by && audience.role === 'gm' && entry.beats.length > 0 ? { ...entry, by } : entry;
}

/** Leaves out whether the GM's page was hiding secrets, which changes nothing in what is played. */
export const storedSender = (caller: Caller): StoredEntry['sender'] =>
  caller.role === 'gm'
    ? { role: 'gm', chat: caller.chat }
    : { role: 'seat', character: caller.character, chat: caller.chat };

/** Who sent a command, by the name that the stream knows, since the GM's log may be on it. */
export function senderName(caller: Caller, stream?: View): string {
  const character = stream?.characters.find(({ id }) => caller.role === 'seat' && id === caller.character);
  const who = caller.role === 'gm' ? 'the GM' : character ? `${character.name}’s player` : 'a player';
  return caller.chat ? `${who}, in chat` : who;
}

const opensSession = (told: readonly Told[]): boolean => told.some(({ beat }) => beat.moment === 'session-start');

/** What an undo, a redo or an amendment says of its entry. Only those who saw all of the entry are told more than the stream was. */
export function toldOfTakingBack(verb: 'Undone' | 'Redone' | 'Amended from', { told, amendment }: StoredEntry): Told[] {
  // An amendment's own summary has both readings, and would not say which of them stands now.
  const named = amendment && !amendment.undone && `the amendment of entry ${amendment.seq}.`;
  const noteFor = (audience: Audience): Beat => ({
    kind: 'note',
    text: `${verb}: ${named || tell(told, audience).summary}`,
  });
  const secrets = told.flatMap(({ only }) => (only ? [only] : []));
  const only = secrets[0]?.filter((character) => secrets.every((some) => maySee({ role: 'seat', character }, some)));
  // The stream was told nothing of this entry, and a player who got it by mistake must not be told it again.
  if (!tell(told, EVERYONE).summary) return [{ beat: { ...noteFor(GM), moment: told[0]?.beat.moment }, ...GM_ONLY }];
  return [only ? { beat: noteFor(GM), only, standIn: noteFor(EVERYONE) } : { beat: noteFor(EVERYONE) }];
}

function changedValues(before: Values | undefined, after: Values): Values | undefined {
  const changed = Object.entries(after).filter(([name, value]) => !before || `${value}` !== `${before[name]}`);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** The values that differ between two public views. With no view before, every value is given. */
function changesBetween(before: View | undefined, after: View): Changes | undefined {
  const table = changedValues(before?.values, after.values);
  const characters: Changes['characters'] = [];
  for (const { id, name, condition, values: now } of after.characters) {
    const was = before?.characters.find((character) => character.id === id);
    const values = changedValues(was?.values, now);
    const revived = was?.condition === 'gone' && condition !== 'gone';
    if (values || was?.name !== name) characters.push({ id, name, values: values ?? {}, ...(revived && { revived }) });
  }
  return table || characters.length > 0 ? { table, ...(characters.length > 0 && { characters }) } : undefined;
}

/** What an entry keeps of the public views before and after it. */
export function publicChanges(
  { seq, told }: Pick<StoredEntry, 'seq' | 'told'>,
  before: View,
  after: View,
  wholeStream = false,
): Pick<StoredEntry, 'changes' | 'stream'> {
  // A game session opens with everything, so that its recap and its replay need not read what came before.
  const from = opensSession(told) ? undefined : before;
  return {
    changes: changesBetween(from, after),
    stream: streamChangesBetween(wholeStream ? undefined : from, after, seq),
  };
}
