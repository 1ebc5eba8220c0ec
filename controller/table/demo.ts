import { sampleMove } from '../../engine/kit/sample.ts';
import { GM } from '../../engine/play/audience.ts';
import { catchAndLog } from '../problem.ts';
import type { LiveTable } from './live-table.ts';

/** From a result to the next command. */
const BREATH_MS = 3500;
const QUICK_MS = 400;

/** Plays the demo's campaign while it is live and nobody has paused. Returns the way to stop. */
export function playDemo(table: LiveTable): () => void {
  let timer: NodeJS.Timeout;
  const next = (): void => {
    const { campaign, scheduler, options, show } = table;
    if (
      campaign.record.demo &&
      !show.paused &&
      show.hold !== 'held' &&
      show.breakUntil === null &&
      scheduler.wait() === 0
    ) {
      catchAndLog(() => table.run({ caller: GM }, { move: sampleMove(campaign.table, options.random) }));
    }
    timer = setTimeout(next, scheduler.wait() > 0 ? scheduler.wait() + BREATH_MS : QUICK_MS);
  };
  next();
  return () => clearTimeout(timer);
}
