import type { ObsScenes } from '../../../../wire/obs.ts';
import { gmStatus } from '../../connection/table.ts';
import { openName } from './editing.ts';

/** OBS's scenes, while it is connected. */
export function obsScenes(): (Pick<ObsScenes, 'scenes'> & { liveScene: string }) | undefined {
  const obs = gmStatus.value?.obs;
  return obs?.liveScene ? { scenes: obs.scenes, liveScene: obs.liveScene } : undefined;
}

/** A scene that shows the open layout: the live one, if it does. */
export function sceneOfOpenLayout(): string | undefined {
  const obs = obsScenes();
  const its = obs?.scenes.filter(({ layout }) => layout === openName.value).map(({ name }) => name);
  return its?.find((name) => name === obs?.liveScene) ?? its?.[0];
}
