import type { Transition } from '../../draw/animated-surface.ts';
import { lerp } from '../../draw/easing.ts';
import { animate, type Motion } from '../../draw/motion.ts';
import { layer } from '../../draw/surface.ts';
import type { Block } from '../../moments/blocks.ts';
import { wholePage } from '../../moments/page.ts';
import { Scene } from '../../moments/scene.ts';
import { Countdown, clockFace } from '../countdown.ts';
import { clockBlock, ground, type Screen } from './frame.ts';

const FADE_MS = 250;

/** A screen while it is up: its ground, what stands on that, and its countdown. */
export class ShownScreen {
  private readonly whole: HTMLElement;
  private readonly front: HTMLElement;
  private readonly scenes: Scene[];
  private readonly countdown = new Countdown();
  private time: [line: string, time: string] = ['', ''];
  private repaintClock = (): void => {};
  private fading?: Motion;

  constructor(
    parent: HTMLElement,
    private screen: Screen,
    transition: Transition,
    private readonly say: (lines: string[]) => void,
  ) {
    this.whole = layer(parent);
    const behind = new Scene(this.whole, (scene) => ground(scene, !screen.dense));
    this.front = layer(this.whole);
    this.scenes = [
      behind,
      new Scene(
        this.front,
        (scene) => this.direct(scene),
        () => this.screen.shows,
      ),
    ];
    if (transition === 'instant') for (const scene of this.scenes) scene.finish();
  }

  get keepsGround(): boolean {
    return this.screen.keepsGround ?? false;
  }

  /** `now` is the controller's clock. */
  show(screen: Screen, now: number): void {
    this.screen = screen;
    const { until = now, before = '', after = '' } = screen.countdown ?? {};
    this.arrange();
    this.countdown.start(until - now, (seconds) => {
      this.time = seconds > 0 ? [before, clockFace(seconds)] : [after, ''];
      this.repaintClock();
      this.say(screen.words(this.time.join(' ').trim()));
    });
  }

  /** Gets out of the way of what plays on the stage, or comes back. */
  makeWay(away: boolean): void {
    this.fade(this.keepsGround ? this.front : this.whole, away ? 0 : 1, FADE_MS);
  }

  arrange(): void {
    for (const scene of this.scenes) scene.arrange();
  }

  /** Under another screen it stays until that one has covered it, so that no camera shows between the two. */
  leave(transition: Transition, replaced: boolean): void {
    this.countdown.start(0, () => {});
    this.fade(this.whole, replaced && !this.whole.hidden ? 1 : 0, transition === 'instant' ? 0 : FADE_MS * 2, () => {
      for (const scene of this.scenes) scene.remove();
      this.whole.remove();
    });
  }

  private direct(scene: Scene): void {
    this.screen.direct(scene, wholePage(), (size, width): Block => {
      const clock = clockBlock(() => this.time, size, width);
      this.repaintClock = () => scene.repaint(clock);
      return clock;
    });
  }

  private fade(element: HTMLElement, to: number, milliseconds: number, done?: () => void): void {
    this.fading?.finish();
    const from = Number(element.style.opacity || 1);
    const step = (share: number): void => {
      const alpha = lerp(from, to, share);
      element.style.opacity = String(alpha);
      element.hidden = alpha === 0;
    };
    this.fading = animate(milliseconds, step, done);
  }
}
