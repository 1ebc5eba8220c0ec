import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { listen, serve } from '../../../controller/http/server.ts';
import { emptyTable } from '../../support/table.ts';

test('a request that comes while the data folder is being opened is answered once Doomcast is ready', async () => {
  const c = await emptyTable();
  const listener = await listen(0, false);
  const answer = fetch(`http://127.0.0.1:${listener.server.address().port}/api/health`);
  await once(listener.server, 'request');
  const hangUp = serve(listener, { table: c.live, pages: c.dataDir, outlets: [] });
  onTestFinished(() => {
    hangUp();
    listener.server.close();
  });
  expect(await (await answer).json()).toEqual({ ok: true });
});
