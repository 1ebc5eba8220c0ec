import { sampleMove } from '../../engine/kit/sample.ts';
import { GM } from '../../engine/play/audience.ts';
import { catchAndLog } from '../problem.ts';
import type { LiveTable } from './live-table.ts';

/** From a result to the next command. */
const BREATH_MS = 3500;
const QUICK_MS = 400;

/** The sample episode gets one turn in this many. */
const STEP_EVERY = 2;

/** Plays the next step, or passes over one that the game's own moves have made pointless. At the end it starts over. */
async function playStep({ episode }: LiveTable): Promise<void> {
  const { next, nextScene } = episode.sheet.status;
  if (!nextScene) episode.change(({ progress }) => progress.startOver());
  else if (!next) episode.goTo(nextScene);
  else await episode.play(next, { sender: { caller: GM } }).catch(() => episode.skip(next));
}

/** Plays the demo's campaign while it is live and nobody has paused. Returns the way to stop. */
export function playDemo(table: LiveTable): () => void {
  let timer: NodeJS.Timeout;
  let turns = 0;
  const next = (): void => {
    const { campaign, scheduler, options, show } = table;
    if (
      campaign.record.demo &&
      !show.paused &&
      show.hold !== 'held' &&
      show.breakUntil === null &&
      scheduler.wait() === 0
    ) {
      const { characters, prompts } = campaign.table.state;
      const isFree = table.episode.sheet.scenes.length > 0 && characters.length > 0 && prompts.length === 0;
      if (isFree && turns++ % STEP_EVERY === 0) catchAndLog(() => playStep(table));
      else catchAndLog(() => table.run({ caller: GM }, { move: sampleMove(campaign.table, options.random) }));
    }
    timer = setTimeout(next, scheduler.wait() > 0 ? scheduler.wait() + BREATH_MS : QUICK_MS);
  };
  next();
  return () => clearTimeout(timer);
}
