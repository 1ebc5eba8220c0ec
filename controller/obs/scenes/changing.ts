import { didYouMean } from '../../../engine/text.ts';
import { Problem } from '../../problem.ts';
import type { ObsScenes } from '../../table/outlet.ts';
import type { ObsClient } from '../connection/client.ts';
import type { ObsConnection } from '../connection/connection.ts';
import { notConnected, obsProblem } from '../problems.ts';
import type { Holds } from '../reactions/holds.ts';
import { scenesOf } from '../survey.ts';

/** A change goes through the holds, so that no timed reaction later takes OBS back to an earlier scene. */
export function obsScenes(connection: ObsConnection, holds: Holds): ObsScenes {
  async function withScene(scene: string, work?: (obs: ObsClient) => Promise<void>): Promise<void> {
    const obs = connection.client;
    if (!obs) throw notConnected();
    try {
      const scenes = await scenesOf(obs);
      if (!scenes.includes(scene))
        throw new Problem(409, 'no-obs-scene', `OBS has no scene called “${scene}”.${didYouMean(scene, scenes)}`);
      await work?.(obs);
    } catch (error) {
      throw obsProblem(error);
    }
  }
  return {
    mustHave: (scene) => withScene(scene),
    changeTo: (scene, signal) => withScene(scene, (obs) => holds.changeScene(obs, { kind: 'scene', scene }, signal)),
  };
}
