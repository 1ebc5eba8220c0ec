import { z } from 'zod';
import type { Hello, LiveMessage } from '../../wire/messages.ts';
import type { OverlaysStatus } from '../../wire/overlays.ts';
import { type Known, knownAfter, patchBetween } from '../../wire/patches.ts';
import { catchAndLog } from '../problem.ts';
import type { Holder } from '../table/keys.ts';
import { encoded, encodedPatch } from './encoding.ts';

export const overlayState = z.object({
  dice: z.boolean(),
  visible: z.boolean(),
  inObs: z.boolean().optional(),
  active: z.boolean().optional(),
});

/** An open page. */
export interface Screen {
  readonly holder: Holder;
  overlay?: Hello['overlay'];
  /** Saved for a page that asked for patches. */
  known?: Known;
  /** A message as JSON. Those who get it whole share one encoding. */
  send(message: Buffer[]): void;
  close(code: number, reason: string): void;
}

const isOnAir = ({ overlay }: Screen): boolean =>
  Boolean(overlay?.inObs && overlay.visible && overlay.active !== false);

/** Each reason outweighs all those after it. A source that is not visible plays nothing, whatever its key. */
function claimToSound(screen: Screen): number {
  const { inObs, active, visible, dice } = screen.overlay ?? {};
  const hasKey = screen.holder.role === 'overlay';
  const reasons = [inObs, isOnAir(screen) && active, isOnAir(screen), inObs && visible, hasKey, visible, dice];
  return reasons.reduce((claim, holds) => claim * 2 + (holds ? 1 : 0), 0);
}

const EVERYONE = 'everyone';

/** Those who are told the same. */
const circleOf = ({ holder }: Screen): string =>
  holder.role === 'seat' ? holder.seat : holder.role === 'gm' ? (holder.hideSecrets ? 'gm on stream' : 'gm') : EVERYONE;

export class Screens {
  all: readonly Screen[] = [];
  overlays: readonly Screen[] = [];
  private circles = new Map<string, Screen[]>();
  private sounding: Screen | undefined;

  /** Whenever one comes or goes. */
  set(all: readonly Screen[]): void {
    this.all = all;
    this.overlays = all.filter(({ overlay }) => overlay);
    // The stream comes first, since the pages' views are larger and would hold it up.
    this.circles = new Map([[EVERYONE, []]]);
    for (const screen of all) {
      const circle = circleOf(screen);
      const screens = this.circles.get(circle) ?? [];
      screens.push(screen);
      this.circles.set(circle, screens);
    }
  }

  status(): OverlaysStatus {
    const { overlays } = this;
    const onAir = overlays.filter(isOnAir);
    return {
      connected: overlays.length,
      visible: overlays.filter(({ overlay }) => overlay?.visible).length,
      inObs: overlays.filter(({ overlay }) => overlay?.inObs).length,
      onAir: onAir.length,
      dice: onAir.filter(({ overlay }) => overlay?.dice).length,
    };
  }

  ofGm(): readonly Screen[] {
    return this.all.filter(({ holder }) => holder.role === 'gm');
  }

  ofSeat(seat: string): readonly Screen[] {
    return this.circles.get(seat) ?? [];
  }

  tellOne(screen: Screen, message: LiveMessage): void {
    this.tell(message, [screen]);
  }

  tell(message: LiveMessage, screens = this.all): void {
    let whole: Buffer[] | undefined;
    for (const screen of screens) {
      const before = screen.known;
      const after = before && knownAfter(before, message);
      if (before && after && message.type === 'entry') {
        screen.send(encodedPatch(message, patchBetween(before, after)));
      } else {
        whole ??= encoded(message);
        screen.send(whole);
      }
      screen.known = after;
    }
  }

  /** Makes each message once for the GM, once for each seat and once for everyone else. */
  tellEach(messageFor: (holder: Holder) => LiveMessage | undefined): void {
    for (const screens of this.circles.values()) {
      catchAndLog(() => {
        const message = screens[0] && messageFor(screens[0].holder);
        if (message) this.tell(message, screens);
      });
    }
  }

  /** Exactly one overlay plays sound. It keeps it until another has a better claim. */
  chooseSound(newcomer?: Screen): void {
    const former = this.sounding && this.all.includes(this.sounding) ? this.sounding : undefined;
    let chosen = former;
    for (const screen of this.overlays) if (!chosen || claimToSound(screen) > claimToSound(chosen)) chosen = screen;
    this.sounding = chosen;
    if (newcomer?.overlay && newcomer !== chosen) this.tellOne(newcomer, { type: 'sound', play: false });
    if (chosen === former) return;
    if (former) this.tellOne(former, { type: 'sound', play: false });
    if (chosen) this.tellOne(chosen, { type: 'sound', play: true });
  }
}
