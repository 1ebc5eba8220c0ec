import { sampleMove } from '../../engine/kit/sample.ts';
import { GM } from '../../engine/play/audience.ts';
import { isHidden } from '../../engine/play/cast.ts';
import { catchAndLog } from '../problem.ts';
import type { LiveTable } from './live-table.ts';

/** From a result to the next command. */
const BREATH_MS = 3500;
const QUICK_MS = 400;

/** The sample episode gets one turn in this many. */
const STEP_EVERY = 2;

function startOver(table: LiveTable): void {
  const who = table.campaign.table.state.foes.map(({ id }) => id);
  if (who.length > 0) table.run({ caller: GM }, { move: { name: 'remove', args: { who } } });
  table.episode.change(({ progress }) => progress.startOver());
}

/** Plays the next step, or skips one that the dice have made pointless. */
async function playStep(table: LiveTable): Promise<void> {
  const { episode } = table;
  const { next, nextScene } = episode.sheet.status;
  if (!nextScene) startOver(table);
  else if (!next) episode.goTo(nextScene);
  else await episode.play(next, { sender: { caller: GM } }).catch(() => episode.skip(next));
}

/** A hidden foe is left alone until its step reveals it. */
function playSample(table: LiveTable): void {
  const live = table.campaign.table;
  const state = { ...live.state, foes: live.state.foes.filter((foe) => !isHidden(foe)) };
  table.run({ caller: GM }, { move: sampleMove({ ...live, state }, table.options.random) });
}

/** Plays the demo's campaign while it is live and nobody has paused. Returns the way to stop. */
export function playDemo(table: LiveTable): () => void {
  let timer: NodeJS.Timeout;
  let turns = 0;
  const next = (): void => {
    const { campaign, scheduler, show } = table;
    if (
      campaign.record.demo &&
      !show.paused &&
      show.hold !== 'held' &&
      show.breakUntil === null &&
      scheduler.wait() === 0
    ) {
      const { characters, prompts } = campaign.table.state;
      const isFree = table.episode.sheet.scenes.length > 0 && characters.length > 0 && prompts.length === 0;
      catchAndLog(() => (isFree && turns++ % STEP_EVERY === 0 ? playStep : playSample)(table));
    }
    timer = setTimeout(next, scheduler.wait() > 0 ? scheduler.wait() + BREATH_MS : QUICK_MS);
  };
  next();
  return () => clearTimeout(timer);
}
