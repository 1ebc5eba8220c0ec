import type { ObsAction, Outcome } from '../../../wire/obs.ts';
import { Problem } from '../../problem.ts';
import type { ObsClient } from '../connection/client.ts';
import { CODE, codeOf, obsProblem } from '../problems.ts';
import { hasChapters, isActive, itemsIn, liveScene, programIsCopy, scenesOf } from '../survey.ts';
import { FAULTS, missing, onAlready, previewOnly } from './faults.ts';
import type { Holds } from './holds.ts';
import { nameOfSwitch, parentOf, type Switch } from './switches.ts';

const REPLAY_MS = 30_000;

const failed = (message: string): Problem => new Problem(409, 'reaction-failed', message);

interface Context {
  /** The name of the chapter, if the action marks one. */
  title: string;
  /** Calls off what OBS has not been asked yet. */
  signal: AbortSignal;
}

/** Does one reaction in OBS, and says what came of it. */
export async function perform(obs: ObsClient, holds: Holds, action: ObsAction, context: Context): Promise<Outcome> {
  try {
    return await attempt(obs, holds, action, context);
  } catch (error) {
    if (context.signal.aborted) throw failed('The reaction was called off.');
    const words = explain(action, codeOf(error));
    throw words ? failed(words) : obsProblem(error);
  }
}

export async function stopMedia(obs: ObsClient, inputName: string): Promise<void> {
  await obs.ask('TriggerMediaInputAction', { inputName, mediaAction: 'OBS_WEBSOCKET_MEDIA_INPUT_ACTION_STOP' });
}

async function attempt(obs: ObsClient, holds: Holds, action: ObsAction, { title, signal }: Context): Promise<Outcome> {
  switch (action.kind) {
    case 'show':
    case 'filter':
      return switchOn(obs, holds, action, signal);
    case 'media': {
      const mediaAction = 'OBS_WEBSOCKET_MEDIA_INPUT_ACTION_RESTART';
      await obs.ask('TriggerMediaInputAction', { inputName: action.source, mediaAction }, signal);
      // OBS reports success even for a source that nobody can see or hear.
      const onAir = await isActive(obs, action.source);
      const outcome = onAir ? 'plays from its start' : 'is not on air. Put it in the live scene, with its eye open';
      return { onAir, message: `“${action.source}” ${outcome}.` };
    }
    case 'scene':
      await holds.changeScene(obs, action, signal);
      return { onAir: true, message: `“${action.scene}” is live${action.seconds ? ` for ${action.seconds} s` : ''}.` };
    case 'replay':
      return { message: `The replay is saved as ${await saveReplay(obs, signal)}` };
    case 'chapter':
      if (!(await hasChapters(obs))) throw failed(FAULTS.noChapters);
      await obs.ask('CreateRecordChapter', { chapterName: title }, signal);
      return { message: 'The chapter is marked.' };
  }
}

async function switchOn(obs: ObsClient, holds: Holds, action: Switch, signal: AbortSignal): Promise<Outcome> {
  // Switched on in the preview, it could go on air with the next transition, and stay there.
  if (await isCopied(obs, parentOf(action))) throw failed(previewOnly(action));
  if (!(await holds.switchOn(obs, action, signal))) throw failed(onAlready(action));
  const on = `“${nameOfSwitch(action)}” is on for ${action.seconds} s`;
  if (action.kind === 'filter') return { message: `${on}.` };
  const live = await itemsIn(obs, await liveScene(obs));
  const onAir = live.some(
    ({ scene, source, showing }) => showing && scene === action.scene && source === action.source,
  );
  return { onAir, message: onAir ? `${on}.` : `${on}, but “${action.scene}” is not on air.` };
}

const isCopied = async (obs: ObsClient, name: string): Promise<boolean> =>
  (await programIsCopy(obs)) && (await scenesOf(obs)).includes(name) && !(await isActive(obs, name));

/** The request's success does not prove that a file was written; only the event does. */
function saveReplay(obs: ObsClient, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const saved = ({ savedReplayPath }: { savedReplayPath: string }): void => resolve(savedReplayPath);
    obs.once('ReplayBufferSaved', saved);
    obs.ask('SaveReplayBuffer', undefined, signal).catch(reject);
    setTimeout(() => {
      obs.off('ReplayBufferSaved', saved);
      reject(failed('OBS did not write the replay. Check the recording folder under Settings → Output.'));
    }, REPLAY_MS).unref();
  });
}

function explain(action: ObsAction, code: number | undefined): string | undefined {
  if (code === undefined) return undefined;
  const known: Record<number, string> =
    action.kind === 'replay'
      ? { [CODE.wrongState]: FAULTS.replayDisabled, [CODE.notRunning]: FAULTS.replayStopped }
      : action.kind === 'chapter'
        ? { [CODE.notRunning]: FAULTS.notRecording, [CODE.failed]: FAULTS.chapterFailed }
        : { [CODE.notFound]: missing(action), [CODE.wrongType]: missing(action) };
  return known[code];
}
