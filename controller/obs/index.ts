import type { ObsStatus } from '../../wire/obs.ts';
import { isStopped } from '../../wire/show.ts';
import { catchAndLog } from '../problem.ts';
import type { ObsScenes, Outlet, OutletTable } from '../table/outlet.ts';
import type { ObsClient } from './connection/client.ts';
import { ObsConnection } from './connection/connection.ts';
import { ConnectionSettings, type ObsOptions } from './connection/settings.ts';
import { messageOf } from './problems.ts';
import { Holds } from './reactions/holds.ts';
import { Reactions } from './reactions/reactions.ts';
import { onRename } from './reactions/renames.ts';
import { followRecording } from './recording.ts';
import { obsRoutes } from './routes.ts';
import { obsScenes } from './scenes/changing.ts';
import { SceneLayouts } from './scenes/scene-layouts.ts';
import { Loaders } from './sources/loaders.ts';
import { Sources } from './sources/sources.ts';

/** Call it once the controller is listening: a source that it refreshes must find the overlay. */
export function startObs(
  table: OutletTable,
  { dataDir, ...given }: ObsOptions & { dataDir: string },
): Outlet & { scenes: ObsScenes } {
  const connection = new ObsConnection();
  const settings = new ConnectionSettings(table, connection, given);
  const holds = new Holds(table, connection);
  const reactions = new Reactions(table, connection, holds);
  const sources = new Sources(table);
  const loaders = new Loaders(table, dataDir);
  const sceneLayouts = new SceneLayouts(table);
  followRecording(table, connection);

  const status = (): ObsStatus => ({
    ...connection.status,
    ...sceneLayouts.status,
    url: settings.url,
    hasPassword: settings.hasPassword,
    reactions: reactions.list(),
  });
  const tellGmStatus = (): void => table.changeGmStatus({ obs: status() });

  connection.on('change', () => {
    sceneLayouts.lose();
    tellGmStatus();
  });
  sceneLayouts.on('change', tellGmStatus);
  reactions.on('change', tellGmStatus);
  const recover = (obs: ObsClient): void => {
    sources.recover(obs).catch((error) => {
      if (obs.identified) table.notify(`The overlay was not refreshed. ${messageOf(error)}`);
    });
  };
  connection.on('ready', (obs) => {
    onRename(obs, (rename) => {
      holds.follow(rename);
      reactions.follow(rename);
    });
    recover(obs);
    sceneLayouts.follow(obs);
    if (isStopped(table.show)) catchAndLog(() => reactions.stopAll());
  });
  table.on('reveal', (reveal) => reactions.fire(reveal));
  table.on('entry-gone', (seq) => reactions.stopFor(seq));
  table.on('show', (before) => {
    const { paused, hidden } = table.show;
    if ((paused && !before.paused) || (hidden && !before.hidden)) catchAndLog(() => reactions.stopAll());
  });
  table.on('key', (whose) => {
    if (whose !== 'overlay') return;
    // An OBS that is away gets the new key when it is back.
    if (connection.client) recover(connection.client);
    loaders.renew();
  });
  table.on('campaign', tellGmStatus);

  catchAndLog(() => loaders.renew());
  tellGmStatus();
  settings.start();

  return {
    routes: obsRoutes({ table, connection, settings, holds, loaders, reactions, sources, sceneLayouts, status }),
    scenes: obsScenes(connection, holds),
    async stop(): Promise<void> {
      await holds.releaseAll();
      connection.close();
      // The store closes next, so whatever was still in flight must have ended.
      await holds.release();
    },
  };
}
