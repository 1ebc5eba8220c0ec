import { rememberedKey } from '../wire/key.ts';
import { connectLive } from '../wire/live.ts';
import { fetchMedia } from '../wire/media.ts';
import { CLOSE, type LiveMessage } from '../wire/messages.ts';
import type { OverlayState } from '../wire/overlays.ts';
import { followStyles, loadLook } from './draw/change-mood.ts';
import { startPainting } from './draw/surface.ts';
import { mediaSource } from './looks/media.ts';
import { Overlay } from './overlay.ts';
import { Playback } from './playback/playback.ts';
import { Speaker } from './sound/speaker.ts';
import { readOptions } from './source-options.ts';

const options = readOptions(location.search);
const overlay = new Overlay(options);
const inObs = 'obsstudio' in window;
const speaker = new Speaker({ silent: options.preview, inObs });
const playback = new Playback(overlay, speaker);
/** Messages wait for this, in the order that they came. */
let ready = startPainting();

let key = rememberedKey('overlay');
mediaSource.fetch = (id) => fetchMedia(id, key);
let shownInObs = true;
let active: boolean | undefined;
const visible = (): boolean => shownInObs && !document.hidden;
const state = (): OverlayState => ({ dice: overlay.shows('dice'), visible: visible(), inObs, active });

function receive(message: LiveMessage): void {
  const dice = overlay.shows('dice');
  playback.receive(message);
  if (overlay.shows('dice') !== dice) live.update();
}

/** The overlay needs no key, so one that does not suit is dropped, and the stream never goes blank for it. */
function goWithoutKey(): void {
  key = undefined;
  live.catchUp();
}

const live = connectLive({
  hello: () => ({ key, overlay: options.preview ? undefined : state() }),
  message(message) {
    // A GM's or a player's key pasted here by mistake would put secrets on stream.
    if (key && message.type === 'view' && message.view.you.role !== 'everyone') return goWithoutKey();
    if (message.type === 'view') ready = ready.then(() => loadLook(message.view.theme));
    void ready.then(() => receive(message));
  },
  offline(refused) {
    void ready.then(() => {
      playback.offline();
      speaker.offline();
    });
    if (key && refused && refused.code !== CLOSE.tooMany) queueMicrotask(goWithoutKey);
  },
});

function visibilityChanged(): void {
  playback.setVisible(visible());
  live.update();
}

playback.setVisible(visible());
document.addEventListener('visibilitychange', visibilityChanged);
window.addEventListener('obsSourceVisibleChanged', (event) => {
  shownInObs = event.detail.visible;
  visibilityChanged();
});
window.addEventListener('obsSourceActiveChanged', (event) => {
  active = event.detail.active;
  live.update();
});

followStyles(() => overlay.arrange());
