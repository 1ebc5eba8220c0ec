import type { Handout } from '../../../engine/screen/handouts.ts';
import type { Transition } from '../../draw/animated-surface.ts';
import { lineBreaker } from '../../draw/page-lines.ts';
import { layer } from '../../draw/surface.ts';
import { unitOf } from '../../layout.ts';
import { bitmapOf } from '../../looks/images.ts';
import { MediaCache } from '../../looks/media.ts';
import type { FormIn } from '../../places/handout-room.ts';
import { sheetIn } from './sheet.ts';
import { ShownHandout } from './shown-handout.ts';

const LONGEST_SIDE = 1600;
/** A handout waits this long for its picture, and then comes without it. */
const PATIENCE_MS = 2000;
/** A picture in less room than this, as among six cameras, cannot be made out on a phone. It is first held up large. */
const SMALL_ROOM = 400;

/** The handout that is on stream. */
export class HandoutPart {
  private readonly layer: HTMLElement;
  private readonly pictures: MediaCache<ImageBitmap>;
  private shown?: { id: string; handout: ShownHandout };
  /** The latest handout, how it is to come in, and whether it still waits for its picture. */
  private coming?: { id: string; transition: Transition; waits: boolean };

  constructor(
    parent: HTMLElement,
    private readonly arrange: () => void,
  ) {
    this.layer = layer(parent);
    this.pictures = new MediaCache({ most: 1, decode: (file) => bitmapOf(file, LONGEST_SIDE), settled: arrange });
  }

  /** `mayHoldUp` is false where the GM has said where it stands. */
  formIn(handout: Handout | null, transition: Transition, mayHoldUp = false): FormIn | undefined {
    if (!handout) {
      this.coming = undefined;
      return undefined;
    }
    const { id, title, text, picture } = handout;
    const coming = this.coming?.id === id ? this.coming : this.expect(handout, transition);
    const bitmap = picture === null ? undefined : this.pictures.get(picture);
    if (coming.waits && !bitmap) return undefined;
    const photograph = picture !== null && bitmap ? { id: picture, bitmap } : undefined;
    const contents = { title, breakLines: lineBreaker(text), picture: bitmap };

    return (room) => {
      const sheet = sheetIn(contents, room);
      const { width, height, body } = sheet;
      return {
        width,
        height,
        cost: 0,
        worth: body.worth + sheet.title.size * width,
        put: (corner) => {
          if (this.shown?.id === id) return this.shown.handout.show(sheet, corner, photograph);
          this.hide(coming.transition);
          this.shown = { id, handout: new ShownHandout(this.layer, sheet, corner, photograph) };
          const isSmall = room.width * corner.scale < SMALL_ROOM * unitOf({ width: innerWidth, height: innerHeight });
          this.shown.handout.enter(coming.transition, mayHoldUp && isSmall && photograph !== undefined);
          coming.transition = 'quiet';
        },
      };
    };
  }

  /** Something else is to be watched, so it goes to its room at once. */
  settle(): void {
    this.shown?.handout.settle();
  }

  hide(transition: Transition): void {
    this.shown?.handout.leave(transition);
    this.shown = undefined;
  }

  private expect({ id, picture }: Handout, transition: Transition) {
    const coming = { id, transition, waits: picture !== null };
    this.coming = coming;
    const giveUp = (): void => {
      coming.waits = false;
      if (this.coming === coming && this.shown?.id !== id) this.arrange();
    };
    if (coming.waits) setTimeout(giveUp, PATIENCE_MS);
    return coming;
  }
}
