import type { TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { layer } from '../draw/surface.ts';
import { Scene } from '../moments/scene.ts';
import type { Surroundings } from '../stage/surroundings.ts';
import { section } from '../twin.ts';
import { endCard } from './end-card/end-card.ts';
import { takingABreak } from './full-screens/break.ts';
import { credits } from './full-screens/credits.ts';
import type { Screen } from './full-screens/frame.ts';
import { ShownScreen } from './full-screens/shown-screen.ts';
import { startingSoon } from './full-screens/starting.ts';
import { PAUSE_IN_WORDS, pauseNotice } from './notice.ts';

/** If several are asked for, the first of these wins. A pause wins over them all. */
function screenFor(show: Show, view: TableView): [kind: string, screen: Screen] | [] {
  const { paused, breakUntil, fullScreen } = show;
  if (paused) return [];
  if (breakUntil !== null) return ['break', takingABreak(breakUntil, view)];
  if (fullScreen?.kind === 'starting') return ['starting', startingSoon(fullScreen, view)];
  if (fullScreen) return ['credits', credits(fullScreen, view)];
  return show.endCard ? ['end card', endCard(show.endCard, view)] : [];
}

/** Shows the pause's notice, or a screen that takes the whole picture. */
export class Interlude {
  private readonly layer: HTMLElement;
  private readonly say = section('Notices');
  private notice?: Scene;
  private screen?: ShownScreen;
  private kind?: string;
  private stageBusy = false;
  /** The show, and how far the controller's clock is ahead of the page's. */
  private last?: { show: Show; ahead: number };

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
  ) {
    this.layer = layer(parent);
    document.fonts.addEventListener('loadingdone', () => this.arrange());
  }

  /** `now` is the controller's clock. */
  show(show: Show, view: TableView, now: number, transition: Transition): void {
    this.last = { show, ahead: now - performance.now() };
    const [kind, screen] = screenFor(show, view);
    if (kind !== this.kind) {
      const before = this.screen;
      this.kind = kind;
      this.screen = screen && new ShownScreen(this.layer, screen, transition, this.say);
      before?.leave(show.paused ? 'instant' : transition, screen !== undefined);
      if (this.stageBusy) this.screen?.makeWay(true);
    }
    if (screen) this.screen?.show(screen, now);
    else this.say(show.paused ? [PAUSE_IN_WORDS] : []);
    this.showPause(show.paused);
  }

  /** Keeps the cast and the title on a screen as they stand. */
  showView(view: TableView): void {
    if (this.last && this.screen) this.show(this.last.show, view, this.last.ahead + performance.now(), 'quiet');
  }

  /** It takes the whole picture just now, so the nameplates and the other parts are hidden. */
  get covers(): boolean {
    return this.screen !== undefined && (this.screen.keepsGround || !this.stageBusy);
  }

  setStageBusy(busy: boolean): void {
    if (busy === this.stageBusy) return;
    this.stageBusy = busy;
    this.screen?.makeWay(busy);
  }

  arrange(): void {
    this.notice?.arrange();
    this.screen?.arrange();
  }

  private showPause(paused: boolean): void {
    const space = () => this.around.spaceOf(undefined);
    if (paused) this.notice ??= new Scene(this.layer, (scene) => pauseNotice(scene, space()), space);
    else {
      this.notice?.remove();
      this.notice = undefined;
    }
  }
}
