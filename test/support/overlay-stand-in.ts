import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import { pageHeaders } from '../../controller/http/guards/headers.ts';
import { EMPTY_TIMELINE, schedule } from '../../controller/show/cues.ts';
import { HEARTBEAT_MS } from '../../wire/messages.ts';
import { DEFAULT_SHOW } from '../../wire/show.ts';
import { QUICK_PACE } from './overlay-pace.ts';
import { view as sampleView } from './overlay-samples.ts';

const root = fileURLToPath(new URL('../../dist/pages', import.meta.url));

/** Serves the built overlay, and sends it whatever a test says: any view and any beat, with no rules in the way. */
export async function startStandIn(first = sampleView()) {
  const app = new Hono()
    .get('/overlay', pageHeaders({ public: null }, true))
    .get('/overlay', serveStatic({ root, path: 'overlay/index.html' }))
    .get('*', serveStatic({ root }));
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  const sockets = new WebSocketServer({ server });
  const hellos = [];
  let view = { ...first, seq: 0 };
  let show = DEFAULT_SHOW;

  const send = (message) => {
    for (const socket of sockets.clients) socket.send(JSON.stringify(message));
  };
  const present = () => ({ type: 'view', view, show, recent: [], build: 'stand-in', now: Date.now() });
  sockets.on('connection', (socket) => {
    socket.on('message', (hello) => hellos.push(JSON.parse(String(hello))));
    socket.once('message', () => socket.send(JSON.stringify(present())));
  });
  const heartbeat = setInterval(() => send({ type: 'heartbeat' }), HEARTBEAT_MS);

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    hellos,
    send,
    /** Starts afresh from this view and these changes to the show, with nothing to play. */
    reset(next = first, changes = {}) {
      view = { ...next, seq: view.seq };
      show = { ...DEFAULT_SHOW, ...changes };
      send(present());
    },
    /** Sends an entry, cued for an empty stage, with these changes to the view after it. Gives its `seq` and cue. */
    play(
      beats,
      changes = {},
      { explains, pace = QUICK_PACE, cue = schedule(EMPTY_TIMELINE, beats, 0, pace).cue, ...entry } = {},
    ) {
      view = { ...view, ...changes, seq: view.seq + 1 };
      if (explains) cue.slots.at(-1).explains = explains;
      send({ type: 'entry', entry: { seq: view.seq, at: 0, summary: '', rolls: [], beats, ...entry }, view, cue });
      return { seq: view.seq, cue };
    },
    direct(changes) {
      show = { ...show, ...changes, layout: { ...show.layout, ...changes.layout } };
      send({ type: 'show', show, now: Date.now() });
    },
    async stop() {
      clearInterval(heartbeat);
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
