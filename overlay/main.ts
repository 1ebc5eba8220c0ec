import { rememberedKey } from '../wire/key.ts';
import { connectLive } from '../wire/live.ts';
import { CLOSE, type LiveMessage } from '../wire/messages.ts';
import type { OverlayState } from '../wire/overlays.ts';
import { readAddress } from './address.ts';
import { Director } from './director.ts';
import { repaintAll, startPainting } from './draw/pane.ts';
import { loadFonts } from './draw/type.ts';
import { Screen } from './screen.ts';
import { Speaker } from './sound/speaker.ts';

const address = readAddress(location.search);
const screen = new Screen(address);
const inObs = 'obsstudio' in window;
const director = new Director(screen, new Speaker({ silent: address.preview, inObs }));
const ready = Promise.all([startPainting(), loadFonts()]);

let key = rememberedKey('overlay');
let shownInObs = true;
let active: boolean | undefined;
const visible = (): boolean => shownInObs && !document.hidden;
const state = (): OverlayState => ({ dice: screen.shows('dice'), visible: visible(), inObs, active });

function hear(message: LiveMessage): void {
  const dice = screen.shows('dice');
  director.hear(message);
  if (screen.shows('dice') !== dice) live.update();
}

/** The overlay needs no key, so one that does not suit is dropped, and the stream never goes blank for it. */
function goWithoutKey(): void {
  key = undefined;
  live.catchUp();
}

const live = connectLive({
  hello: () => ({ key, overlay: address.preview ? undefined : state() }),
  message(message) {
    // A GM's or a player's key pasted here by mistake would put secrets on stream.
    if (key && message.type === 'view' && message.view.you.role !== 'everyone') goWithoutKey();
    else void ready.then(() => hear(message));
  },
  offline(refused) {
    void ready.then(() => director.offline());
    if (key && refused && refused.code !== CLOSE.tooMany) queueMicrotask(goWithoutKey);
  },
});

function visibilityChanged(): void {
  director.setVisible(visible());
  live.update();
}

director.setVisible(visible());
document.addEventListener('visibilitychange', visibilityChanged);
window.addEventListener('obsSourceVisibleChanged', (event) => {
  shownInObs = event.detail.visible;
  visibilityChanged();
});
window.addEventListener('obsSourceActiveChanged', (event) => {
  active = event.detail.active;
  live.update();
});

// The font for another script arrives after its first letters were measured and drawn.
void ready.then(() =>
  document.fonts.addEventListener('loadingdone', () => {
    screen.arrange();
    repaintAll();
  }),
);
