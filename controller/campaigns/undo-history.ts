import type { Table } from '../../engine/play/game.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import type { History } from '../store/records/history.ts';
import type { Log } from '../store/records/log.ts';
import { isOnlyWriting } from './writing.ts';

// How each new entry moves a campaign along the kept states, and what undo and redo would take after it.

/** An entry that changed the game, and the step of the history that it led to. */
export interface Change {
  entry: StoredEntry;
  step: number;
}

export type Next = Record<'undo' | 'redo', Change | undefined>;

/** A campaign, as it stands before the entry. */
interface WithHistory {
  log: Log;
  history: History;
  table: Table;
  step: number;
  next: Next;
}

type NewStep = Change & { table: Table };

export const nextAt = (campaign: WithHistory): Next => ({
  undo: nearestChange(campaign, campaign.step, -1),
  redo: nearestChange(campaign, campaign.step + 1, 1),
});

export function storePlay(campaign: WithHistory, { entry, table: { state }, step }: NewStep): Next {
  if (step === campaign.step) {
    if (state !== campaign.table.state) campaign.history.rewrite(step, state);
    return campaign.next;
  }
  campaign.history.dropUndone();
  campaign.history.push({ step, seq: entry.seq, state });
  return { undo: { entry, step }, redo: undefined };
}

/** The state on either side of the entry gets the present sheets, since a character may be on one side only. */
export function storeTakingBack(campaign: WithHistory, { entry, table, step }: NewStep): Next {
  const otherSide = entry.undoes ? step + 1 : step - 1;
  if (otherSide !== campaign.step) campaign.history.rewrite(otherSide, campaign.table.state);
  campaign.history.rewrite(step, table.state);
  campaign.history.moveTo(step);
  return entry.undoes
    ? { undo: nearestChange(campaign, step, -1), redo: campaign.next.undo }
    : { undo: campaign.next.redo, redo: nearestChange(campaign, step + 1, 1) };
}

/** A history that an earlier release stored has steps that only wrote on a sheet. They are passed over. */
function nearestChange(campaign: WithHistory, from: number, direction: 1 | -1): Change | undefined {
  for (let step = from; ; step += direction) {
    const seq = campaign.history.seqInto(step);
    const entry = seq === undefined ? undefined : campaign.log.at(seq);
    if (!entry) return undefined;
    if (entry.move && entry.move.name !== 'sheet') return { entry, step };
    const [before, after] = [step - 1, step].map((each) =>
      campaign.table.game.state.safeParse(campaign.history.at(each)?.state),
    );
    if (!before?.data || !after?.data || !isOnlyWriting(before.data, after.data)) return { entry, step };
  }
}
