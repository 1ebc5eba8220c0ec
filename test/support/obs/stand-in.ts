import { createHash, randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { openDoor } from './door.ts';
import { studio } from './stand-in-studio.ts';

const hash = (text) => createHash('sha256').update(text).digest('base64');

/** Speaks obs-websocket 5, for what Debian's OBS lacks: the browser source, chapters and status 207. */
export async function standInObs({ password } = {}) {
  const server = createServer();
  const sockets = new WebSocketServer({ server, handleProtocols: () => 'obswebsocket.json' });
  const door = await openDoor((socket) => server.emit('connection', socket));
  const emit = (eventType, eventData) => {
    for (const socket of sockets.clients) socket.send(JSON.stringify({ op: 5, d: { eventType, eventData } }));
  };
  const obs = {
    ...studio(emit),
    door,
    url: door.url,
    /** Every request that came, as `{ type, data }`. */
    heard: [],
    /** While false, every request gets 207. */
    ready: true,
    /** Requests of this type are carried out, but never answered. */
    swallows: undefined,
    asked: (type) => obs.heard.filter((request) => request.type === type).map(({ data }) => data),
    kick() {
      for (const socket of sockets.clients) socket.close(4011, 'Your session has been invalidated.');
    },
    close: () => door.close(),
  };

  function answer(type, data) {
    obs.heard.push({ type, data });
    try {
      if (!obs.ready) throw { code: 207, comment: 'OBS is not ready to perform the request.' };
      if (!obs.requests[type]) throw { code: 204, comment: 'Your request type is not valid.' };
      return { responseData: obs.requests[type](data), requestStatus: { result: true, code: 100 } };
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      return { requestStatus: { result: false, ...refusal } };
    }
  }

  sockets.on('connection', (socket) => {
    const send = (op, d) => socket.send(JSON.stringify({ op, d }));
    const authentication = password && { salt: randomUUID(), challenge: randomUUID() };
    let identified = false;
    socket.on('error', () => {});
    socket.on('message', (text) => {
      const { op, d } = JSON.parse(text);
      if (op === 1) {
        identified =
          !password || d.authentication === hash(hash(password + authentication.salt) + authentication.challenge);
        return identified ? send(2, { negotiatedRpcVersion: 1 }) : socket.close(4009, 'Authentication failed.');
      }
      if (!identified) return socket.close(4007);
      const { requestType, requestId, requestData } = d;
      const response = answer(requestType, requestData);
      if (requestType !== obs.swallows) send(7, { requestType, requestId, ...response });
    });
    send(0, { obsWebSocketVersion: '5.5.2', rpcVersion: 1, authentication });
  });
  return obs;
}
