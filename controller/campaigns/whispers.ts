import { type Audience, maySee } from '../../engine/play/audience.ts';
import type { Whisper, Whispers } from '../../wire/journal.ts';
import { inSlices } from '../slices.ts';
import type { Log } from '../store/records/log.ts';
import { standingWith } from './standing.ts';

const MOST_LISTED = 100;

/** A whisper tells nothing of a roll, so one that comes during a hold is not kept back. */
export async function whispersOf(log: Log, audience: Audience, signal: AbortSignal): Promise<Whispers> {
  const whispers: Whisper[] = [];
  let latest = 0;
  for await (const { seq, at, told, sender } of inSlices(standingWith(log, 'whisper'), signal)) {
    const fromGm = sender?.role === 'gm';
    for (const { beat, only = [] } of told.filter(({ beat }) => beat.moment === 'whisper')) {
      const isSeen = maySee(audience, only);
      if (isSeen) whispers.push({ seq, at, text: beat.text, fromGm, character: beat.subject ?? null });
      if (audience.role === 'gm' ? !fromGm : isSeen && fromGm) latest = at;
    }
  }
  return { whispers: whispers.slice(-MOST_LISTED), latest };
}
