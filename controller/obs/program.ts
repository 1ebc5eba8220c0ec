import type { ObsClient } from './connection/client.ts';

export async function liveScene(obs: ObsClient): Promise<string> {
  const answer = await obs.ask('GetCurrentProgramScene');
  return answer.sceneName ?? answer.currentProgramSceneName;
}

/** Whether this source, group or scene is in what viewers see. */
export const isActive = async (obs: ObsClient, sourceName: string): Promise<boolean> =>
  (await obs.ask('GetSourceActive', { sourceName })).videoActive;

export const inStudioMode = async (obs: ObsClient): Promise<boolean> =>
  (await obs.ask('GetStudioModeEnabled')).studioModeEnabled;

/**
 * In Studio Mode, with Duplicate Scene on, viewers see a copy of the live scene that was made at the last transition.
 * The copy shares the scene's sources, groups and nested scenes, but not its eyes or its filters.
 * OBS does not tell of that setting, but under it the live scene itself is not active.
 */
export async function programIsCopy(obs: ObsClient): Promise<boolean> {
  return (await inStudioMode(obs)) && !(await isActive(obs, await liveScene(obs)));
}
