import { areaOf } from '../../../wire/cameras.ts';
import type { CanvasSize } from '../../../wire/obs.ts';
import type { ObsClient } from '../connection/client.ts';
import { type Placing, placingOf, type Transform, within } from './transform.ts';

/** A source that can be seen in a scene, placed in the canvas's pixels. */
export interface Layer extends Placing {
  source: string;
  kind: string;
  /** The source's own. */
  width: number;
  height: number;
}

export async function canvasOf(obs: ObsClient): Promise<CanvasSize> {
  const { baseWidth: width, baseHeight: height } = await obs.ask('GetVideoSettings');
  return { width, height };
}

async function layersIn(obs: ObsClient, sceneName: string, isGroup: boolean, outer: Placing): Promise<Layer[]> {
  const { sceneItems } = await obs.ask(isGroup ? 'GetGroupSceneItemList' : 'GetSceneItemList', { sceneName });
  const layers = sceneItems.map((item) => {
    const [source, transform] = [String(item.sourceName), item.sceneItemTransform as unknown as Transform];
    const { sourceWidth: width, sourceHeight: height } = transform;
    const placing = within(outer, placingOf(transform));
    // Sound has no size, and neither has a camera that is unplugged.
    if (!item.sceneItemEnabled || !(width * height * areaOf(placing.seen) > 0)) return [];
    if (item.sourceType === 'OBS_SOURCE_TYPE_SCENE') return layersIn(obs, source, item.isGroup === true, placing);
    return [{ ...placing, source, kind: String(item.inputKind), width, height }];
  });
  return (await Promise.all(layers)).flat();
}

/** What viewers see of a scene, from the bottom up, with its groups and nested scenes opened. */
export const layersOf = (obs: ObsClient, scene: string, canvas: CanvasSize): Promise<Layer[]> =>
  layersIn(obs, scene, false, { at: (point) => point, seen: { x: 0, y: 0, ...canvas } });
