import { sampleCommand } from '../engine/kit/sample.ts';
import { GM } from '../engine/play/audience.ts';
import { catchAndLog } from './problem.ts';
import type { Table } from './table/table.ts';

/** From a result to the next command. */
const BREATH_MS = 3500;
const QUICK_MS = 400;

/** Plays the demo's campaign while it is live and nobody has paused. Returns the way to stop. */
export function playDemo(table: Table): () => void {
  let timer: NodeJS.Timeout;
  const next = (): void => {
    const { campaign, director, options, show } = table;
    if (campaign.record.demo && !show.paused && show.breakUntil === null && director.wait() === 0) {
      catchAndLog(() => table.run({ caller: GM }, sampleCommand(campaign.table, options.random)));
    }
    timer = setTimeout(next, director.wait() > 0 ? director.wait() + BREATH_MS : QUICK_MS);
  };
  next();
  return () => clearTimeout(timer);
}
