import type { OutletTable } from '../table/outlet.ts';
import type { ObsClient } from './connection/client.ts';
import type { ObsConnection } from './connection/connection.ts';

/** The picture ends when OBS is told to stop, though it may take a while to finish the file. */
const STATES: Record<string, 'started' | 'paused' | 'resumed' | 'stopped'> = {
  OBS_WEBSOCKET_OUTPUT_STARTED: 'started',
  OBS_WEBSOCKET_OUTPUT_PAUSED: 'paused',
  OBS_WEBSOCKET_OUTPUT_RESUMED: 'resumed',
  OBS_WEBSOCKET_OUTPUT_STOPPING: 'stopped',
  OBS_WEBSOCKET_OUTPUT_STOPPED: 'stopped',
};

/** Tells the table what OBS's recording does, so that markers can be timed to it. */
export function followRecording(table: OutletTable, connection: ObsConnection): void {
  async function find(obs: ObsClient): Promise<void> {
    // If OBS does not say, the markers count from the start of the game session.
    const status = await obs.ask('GetRecordStatus').catch(() => undefined);
    if (!status?.outputActive || connection.client !== obs) return;
    table.noteRecording({ state: 'found', elapsed: Math.round(status.outputDuration) });
    if (status.outputPaused) table.noteRecording({ state: 'paused' });
  }

  connection.on('ready', (obs) => {
    obs.on('RecordStateChanged', ({ outputState }) => {
      const state = STATES[outputState];
      if (state) table.noteRecording({ state });
    });
    obs.on('RecordFileChanged', () => table.noteRecording({ state: 'split' }));
    void find(obs);
  });
  connection.on('change', () => connection.client || table.noteRecording({ state: 'lost' }));
  table.on('campaign', () => connection.client && find(connection.client));
}
