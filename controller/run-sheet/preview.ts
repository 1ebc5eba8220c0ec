import { seeded } from '../../engine/dice/random.ts';
import { beatFor, EVERYONE, GM, tell } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import { play } from '../../engine/play/play.ts';
import type { Move } from '../../engine/screen/move.ts';
import { disclosureWarning } from '../../engine/secrets/warning.ts';
import type { MoveStep, Step, StepAction, StepPreview } from '../../wire/run-sheet.ts';
import { castFollowing } from '../campaigns/cast/following.ts';
import { castIn } from '../campaigns/cast/view.ts';
import { asProblem, failureOf, Problem } from '../problem.ts';
import { cuesOf, EMPTY_TIMELINE, schedule } from '../show/cues.ts';
import { inSlices } from '../slices.ts';
import type { CastRecord } from '../store/records/cast-and-theme.ts';
import type { Before } from './editing.ts';
import type { Episode } from './episode.ts';
import { prepared } from './preparing.ts';
import type { RunSheet } from './run-sheet.ts';
import { wordsOf } from './words.ts';

type Outcome = Pick<StepPreview, 'summary' | 'warning' | 'stream' | 'afterEarlierSteps'>;

/** Where a step stands, or would stand, on the sheet. */
interface Place {
  scene?: string;
  before?: Before;
}

/** A table that is only imagined. */
interface Imagined {
  table: Table;
  seq: number;
  cast: CastRecord[];
}

/** These commands bring what a later step may need. */
const SETTING_UP = ['party', 'add', 'foe', 'reveal', 'remove', 'clock', 'handout', 'session'];

/** Plays a move at an imagined table, with seeded dice that will not count. */
function after({ table, seq, cast }: Imagined, move: Move, art?: string) {
  const played = play(table, { move, caller: GM, seq: seq + 1, random: seeded(seq + 1) });
  if (!played.ok) throw asProblem(played);
  if (played.kind !== 'entry') throw new Problem(409, 'not-a-step', 'This only reports, so it makes no step.');
  const { state, told } = played;
  return { table: { ...table, state }, seq: seq + 1, cast: castFollowing(cast, table.state, state, art), told };
}

function outcomeAt(episode: Episode, before: Imagined, step: MoveStep): Outcome {
  const move = episode.moveAt(before.table, step);
  const { told, ...then } = after(before, move, episode.artOf(step));
  const viewAt = ({ table: { state }, seq, cast }: Imagined) => {
    const view = episode.sheet.campaign.viewAt({ seq, state }, EVERYONE);
    return { ...view, cast: castIn(view, EVERYONE, cast) };
  };
  const beats = told.map((each) => beatFor(each, EVERYONE));
  const cue = cuesOf(schedule(EMPTY_TIMELINE, beats, 0).cue, told)(EVERYONE, false);
  const entry = { seq: then.seq, at: Date.now(), ...tell(told, EVERYONE) };
  return {
    summary: tell(told, GM).summary,
    warning: disclosureWarning(before.table, { move, caller: GM }),
    stream: { before: viewAt(before), entry, cue, view: viewAt(then) },
  };
}

function stepsBefore({ scenes, progress }: RunSheet, { scene, before }: Place): Step[] {
  const last = scenes.findIndex(({ id }) => id === scene);
  const steps = scenes.slice(0, last + 1).flatMap((each) => each.steps);
  const end = steps.findIndex(({ id }) => id === before);
  return (end < 0 ? steps : steps.slice(0, end)).filter(({ id }) => !progress.isDone(id));
}

/** The table once the ready party sits at it, if nobody does, and the earlier steps have set things up. */
async function setUp(episode: Episode, now: Imagined, place: Place): Promise<Imagined> {
  const party: MoveStep = { kind: 'move', move: { name: 'party', args: {} } };
  let imagined = now;
  for await (const step of inSlices([party, ...stepsBefore(episode.sheet, place)])) {
    if (step.kind !== 'move' || !SETTING_UP.includes(step.move.name)) continue;
    try {
      imagined = after(imagined, episode.moveAt(imagined.table, step), episode.artOf(step));
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
    }
  }
  return imagined;
}

async function outcomeOf(episode: Episode, step: StepAction, place: Place): Promise<Outcome> {
  if (step.kind === 'sound') {
    episode.mustHaveSound(step.sound);
    return { summary: 'The sound plays once on stream.' };
  }
  if (step.kind === 'obs-scene') {
    await episode.obs?.mustHave(step.scene);
    return { summary: `OBS changes to “${step.scene}”.` };
  }
  const { table, seq, record } = episode.sheet.campaign;
  const now = { table, seq, cast: record.cast };
  try {
    return outcomeAt(episode, now, step);
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    return { ...outcomeAt(episode, await setUp(episode, now, place), step), afterEarlierSteps: true };
  }
}

/** What a step would do, or why it would be refused. Nothing is stored, and no screen is told. */
export async function previewOf(episode: Episode, action: StepAction, place: Place): Promise<StepPreview> {
  const { sheet } = episode;
  let step = action;
  const about = () => ({ ...wordsOf(step, sheet.campaign.table), public: sheet.publicTest()(step) });
  try {
    step = prepared(action, sheet.campaign.table);
    return { ...about(), ...(await outcomeOf(episode, step, place)) };
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    return { ...about(), refusal: failureOf(thrown).error };
  }
}
