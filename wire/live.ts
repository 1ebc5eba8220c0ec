import { CLOSE, HEARTBEAT_MS, type Hello, type LiveMessage } from './messages.ts';
import { unpatching } from './patches.ts';

export interface LiveListener {
  /** Asked anew for each connection. */
  hello(): Hello;
  message(message: LiveMessage): void;
  /** `refused` is set when the controller turned this key away, and not merely went silent. */
  offline(refused?: { code: number; reason: string }): void;
}

export interface Live {
  /** Sends `hello()` again, after it has changed. */
  update(): void;
  /** Drops the connection and fetches the present. */
  catchUp(): void;
}

const SILENCE_MS = HEARTBEAT_MS * 2.5;
const NEW_KEY_MS = 500;
const REFUSALS: readonly number[] = Object.values(CLOSE);

/** A page's connection to the table. It comes back by itself, and reloads the page when the build has changed. */
export function connectLive(listener: LiveListener): Live {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let build: string | undefined;
  let failures = 0;
  let heardAt = 0;
  let said: Hello = {};

  const after = (delay: number, work: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  };

  const hangUp = (): void => {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  };

  const lost = (event?: CloseEvent): void => {
    hangUp();
    const refused = event && REFUSALS.includes(event.code) ? { code: event.code, reason: event.reason } : undefined;
    listener.offline(refused);
    after(refused ? 5000 : Math.min(2000, 250 * 2 ** failures++), dial);
  };

  // The page that replaces a key is closed with the rest, and that may come just before the new key does.
  const closed = (event: CloseEvent): void => {
    if (event.code !== CLOSE.badKey || said.overlay) lost(event);
    else after(NEW_KEY_MS, () => (listener.hello().key === said.key ? lost(event) : dial()));
  };

  const update = (): void => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(listener.hello()));
  };

  function dial(): void {
    hangUp();
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/live`);
    const whole = unpatching();
    socket.onopen = (): void => {
      said = listener.hello();
      socket?.send(JSON.stringify(said));
    };
    socket.onclose = closed;
    socket.onmessage = (event: MessageEvent<string>): void => {
      const message = whole(JSON.parse(event.data));
      failures = 0;
      heardAt = Date.now();
      after(SILENCE_MS, lost);
      if (message.type === 'view') {
        if (build !== undefined && build !== message.build) location.reload();
        build = message.build;
      }
      listener.message(message);
    };
    after(SILENCE_MS, lost);
  }

  // A phone that slept may hold a socket that is dead but still looks open.
  const wake = (): void => {
    if (document.hidden || (socket && Date.now() - heardAt < HEARTBEAT_MS * 1.5)) return;
    listener.offline();
    dial();
  };
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);

  dial();
  return { update, catchUp: dial };
}
