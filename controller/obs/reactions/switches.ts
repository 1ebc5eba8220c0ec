import type { ObsAction } from '../../../wire/obs.ts';
import type { ObsClient } from '../connection/client.ts';

/** Something in OBS that is either on or off. */
export type Switch = Extract<ObsAction, { kind: 'show' | 'filter' }>;

export const nameOfSwitch = (target: Switch): string => (target.kind === 'show' ? target.source : target.filter);

/** The scene, group or source that has the eye. */
export const parentOf = (target: Switch): string => (target.kind === 'show' ? target.scene : target.source);

export const sameSwitch = (a: Switch, b: Switch): boolean =>
  a.kind === b.kind && parentOf(a) === parentOf(b) && nameOfSwitch(a) === nameOfSwitch(b);

async function itemOf(
  obs: ObsClient,
  scene: string,
  source: string,
): Promise<{ sceneName: string; sceneItemId: number }> {
  const { sceneItemId } = await obs.ask('GetSceneItemId', { sceneName: scene, sourceName: source });
  return { sceneName: scene, sceneItemId };
}

export async function isOn(obs: ObsClient, target: Switch): Promise<boolean> {
  if (target.kind === 'filter') {
    return (await obs.ask('GetSourceFilter', { sourceName: target.source, filterName: target.filter })).filterEnabled;
  }
  return (await obs.ask('GetSceneItemEnabled', await itemOf(obs, target.scene, target.source))).sceneItemEnabled;
}

export async function setSwitch(obs: ObsClient, target: Switch, on: boolean, signal?: AbortSignal): Promise<void> {
  if (target.kind === 'filter') {
    const filter = { sourceName: target.source, filterName: target.filter };
    await obs.ask('SetSourceFilterEnabled', { ...filter, filterEnabled: on }, signal);
  } else {
    const item = await itemOf(obs, target.scene, target.source);
    await obs.ask('SetSceneItemEnabled', { ...item, sceneItemEnabled: on }, signal);
  }
}
