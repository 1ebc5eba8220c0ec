import type { ObsChoices } from '../../wire/obs.ts';
import type { ObsClient } from './connection/client.ts';
import { CODE, codeOf } from './problems.ts';

export const BROWSER_SOURCE = 'browser_source';
const MEDIA_KINDS = ['ffmpeg_source', 'vlc_source'];

interface SceneItem {
  /** The scene or group that holds it. */
  scene: string;
  source: string;
  id: number;
  on: boolean;
  /** Its eye is open, and so are those of the groups and scenes that it is in. */
  showing: boolean;
}

/** What a reaction could use. */
export interface Survey extends Omit<ObsChoices, 'faults' | 'onlyInPreview'> {
  replay: 'running' | 'stopped' | 'disabled';
  chapters: boolean;
  programIsCopy: boolean;
}

export const hasBrowserSource = async (obs: ObsClient): Promise<boolean> =>
  (await obs.ask('GetInputKindList')).inputKinds.includes(BROWSER_SOURCE);

export const hasChapters = async (obs: ObsClient): Promise<boolean> =>
  (await obs.ask('GetVersion')).availableRequests.includes('CreateRecordChapter');

export async function inputsOf(obs: ObsClient): Promise<{ name: string; kind: string }[]> {
  const { inputs } = await obs.ask('GetInputList');
  return inputs.map((input) => ({ name: String(input.inputName), kind: String(input.unversionedInputKind) }));
}

/** The scenes in the order of OBS's own list, which obs-websocket reverses. */
export async function scenesOf(obs: ObsClient): Promise<string[]> {
  return (await obs.ask('GetSceneList')).scenes.map((scene) => String(scene.sceneName)).reverse();
}

/** All that a scene holds, with what is in its groups and in the scenes that it nests. */
export async function itemsIn(obs: ObsClient, scene: string, isGroup = false): Promise<SceneItem[]> {
  const { sceneItems } = await obs.ask(isGroup ? 'GetGroupSceneItemList' : 'GetSceneItemList', { sceneName: scene });
  const found = sceneItems.reverse().map(async (item) => {
    const source = String(item.sourceName);
    const inside = item.sourceType === 'OBS_SOURCE_TYPE_SCENE' ? await itemsIn(obs, source, item.isGroup === true) : [];
    const on = item.sceneItemEnabled === true;
    const own = { scene, source, id: Number(item.sceneItemId), on, showing: on };
    return [own, ...inside.map((inner) => ({ ...inner, showing: on && inner.showing }))];
  });
  return (await Promise.all(found)).flat();
}

async function filtersOf(obs: ObsClient, source: string): Promise<Survey['filters']> {
  const { filters } = await obs.ask('GetSourceFilterList', { sourceName: source });
  return filters.map((filter) => ({ source, filter: String(filter.filterName), on: filter.filterEnabled === true }));
}

async function replayBuffer(obs: ObsClient): Promise<Survey['replay']> {
  try {
    return (await obs.ask('GetReplayBufferStatus')).outputActive ? 'running' : 'stopped';
  } catch (error) {
    if (codeOf(error) === CODE.wrongState) return 'disabled';
    throw error;
  }
}

const offFirst = (a: { on: boolean }, b: { on: boolean }): number => Number(a.on) - Number(b.on);

export async function survey(obs: ObsClient): Promise<Survey> {
  const [scenes, inputs] = await Promise.all([scenesOf(obs), inputsOf(obs)]);
  const held = (await Promise.all(scenes.map((scene) => itemsIn(obs, scene)))).flat();
  const items = new Map(held.map(({ scene, source, on }) => [JSON.stringify([scene, source]), { scene, source, on }]));
  const sources = new Set([...scenes, ...held.map(({ source }) => source), ...inputs.map(({ name }) => name)]);
  return {
    scenes,
    items: [...items.values()].sort(offFirst),
    filters: (await Promise.all([...sources].map((source) => filtersOf(obs, source)))).flat().sort(offFirst),
    media: inputs.filter(({ kind }) => MEDIA_KINDS.includes(kind)).map(({ name }) => name),
    replay: await replayBuffer(obs),
    chapters: await hasChapters(obs),
    programIsCopy: await programIsCopy(obs),
  };
}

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
