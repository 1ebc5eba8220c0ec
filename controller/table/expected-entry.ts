import { type Caller, EVERYONE, tell } from '../../engine/play/audience.ts';
import { nameInTheAir } from '../../wire/in-the-air.ts';
import type { Campaign } from '../campaigns/campaign.ts';
import { Problem } from '../problem.ts';
import type { StoredEntry } from '../store/records/entry.ts';

interface Expecting {
  kind: 'undo' | 'redo';
  /** The `seq` of the entry that the sender means. */
  seq: number;
  caller: Caller;
  /** Some entry has not been revealed yet. */
  isInTheAir: boolean;
}

/** Refuses an undo or a redo that would take another entry than its sender means, and says what is in the way. */
export function mustTakeExpected({ next }: Campaign, { kind, seq, caller, isInTheAir }: Expecting): void {
  if (next[kind]?.entry.seq === seq) return;
  const refuse = (why: string, { told }: StoredEntry): never => {
    const entry = tell(told, caller.chat ? EVERYONE : caller);
    const name = isInTheAir ? nameInTheAir(entry) : entry.summary;
    throw new Problem(409, 'entry-changed', `Nothing was ${kind}ne. ${why}: ${name}`);
  };
  const { undo, redo } = next;
  if (undo && undo.entry.seq > seq) refuse('This has come since', undo.entry);
  if (undo && undo.entry.seq === seq) refuse('This has been redone already', undo.entry);
  if (redo && redo.entry.seq <= seq) refuse('This has been undone since', redo.entry);
  throw new Problem(409, 'entry-changed', `Nothing was ${kind}ne. That is not the next entry to ${kind}.`);
}
