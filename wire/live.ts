import ReconnectingWebSocket from 'partysocket/ws';
import { unpack } from '../engine/screen/packing.ts';
import type { Hello } from './hello.ts';
import { CLOSE, HEARTBEAT_MS, type LiveMessage, type SentMessage, type TableView } from './messages.ts';
import { unpatching } from './patches.ts';

export interface LiveListener {
  /** Gives the first message of each new connection. */
  hello(): Hello;
  message(message: LiveMessage): void;
  /** `refused` is given when the controller turned this screen away, and not when it only went silent. */
  offline(refused?: { code: number; reason: string }): void;
}

export interface Live {
  /** Sends `hello()` again, after it has changed. */
  update(): void;
  /** Connects again, and so gets the whole table. */
  catchUp(): void;
}

const SILENCE_MS = HEARTBEAT_MS * 2.5;
const NEW_KEY_MS = 500;
const AFTER_REFUSAL_MS = 5000;
/** The socket reports a close that we ask for like any other, and this reason tells them apart. */
const ON_PURPOSE = 'reconnecting';

const isRefusal = ({ code }: { code: number }): boolean => Object.values<number>(CLOSE).includes(code);

/** A screen that asks for no forms, as the overlay does, never reads an offer, so its views stay as they are. */
function unpacked(message: SentMessage): LiveMessage {
  if (!('view' in message && message.forms)) return message as LiveMessage;
  return { ...message, view: unpack<TableView>(message.view, message.forms) };
}

/** A screen's connection to the table. It comes back by itself, and reloads the page when the build has changed. */
export function connectLive(listener: LiveListener): Live {
  const socket = new ReconnectingWebSocket(`${location.origin.replace(/^http/, 'ws')}/api/live`, undefined, {
    minReconnectionDelay: 250,
    reconnectionDelayGrowFactor: 2,
    maxReconnectionDelay: 2000,
    connectionTimeout: SILENCE_MS,
    // A new connection starts with a new hello, so none is kept for it.
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: (event) => !isRefusal(event),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unpatched = unpatching();
  let hello: Hello = {};
  let build: string | undefined;
  let heardAt = 0;

  /** Only one thing is waited for at a time, so this cancels the last wait. */
  function after(delay: number, work: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function reconnect(): void {
    clearTimeout(timer);
    socket.reconnect(undefined, ON_PURPOSE);
  }

  function wentSilent(): void {
    listener.offline();
    reconnect();
  }

  function refused({ code, reason }: CloseEvent): void {
    after(AFTER_REFUSAL_MS, reconnect);
    listener.offline({ code, reason });
  }

  socket.onopen = () => {
    unpatched = unpatching();
    hello = listener.hello();
    socket.send(JSON.stringify(hello));
    after(SILENCE_MS, wentSilent);
  };

  socket.onmessage = (event: MessageEvent<string>) => {
    const message = unpatched(JSON.parse(event.data));
    heardAt = Date.now();
    after(SILENCE_MS, wentSilent);
    if (message.type === 'view') {
      if (build !== undefined && build !== message.build) location.reload();
      build = message.build;
    }
    listener.message(unpacked(message));
  };

  socket.onclose = (event) => {
    clearTimeout(timer);
    if (event.code === CLOSE.badKey && !hello.overlay) {
      // The page that replaces a key is closed with the rest, and that may come just before the new key does.
      after(NEW_KEY_MS, () => (listener.hello().key === hello.key ? refused(event) : reconnect()));
    } else if (isRefusal(event)) refused(event);
    else if (event.reason !== ON_PURPOSE) listener.offline();
  };

  // A phone that slept may hold a socket that is dead but still looks open.
  function wake(): void {
    const isAlive = socket.readyState !== socket.CLOSED && Date.now() - heardAt < HEARTBEAT_MS * 1.5;
    if (!document.hidden && !isAlive) wentSilent();
  }
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);

  return { update: () => socket.send(JSON.stringify(listener.hello())), catchUp: reconnect };
}
