import { dequal } from 'dequal';
import type { Beat } from '../../engine/screen/beats.ts';
import type { TableView } from '../../wire/messages.ts';
import type { RestingPlace } from '../dice/tray.ts';
import type { Transition } from '../draw/animated-surface.ts';
import type { Motion } from '../draw/motion.ts';
import { isCall } from './roll-text.ts';
import { type Lifted, Temptation, type Tempted } from './temptation.ts';

/** Takes someone's House Die out of their roll, if that is on the stage. */
type Lift = (plate: Tempted, isNew: boolean) => Lifted | undefined;

const temptedIn = ({ characters, foes }: TableView): Tempted[] =>
  [...characters, ...foes].filter((plate): plate is Tempted =>
    Boolean(plate.temptation && plate.onStream && !plate.away),
  );

/** The House Dice that hang. They follow the view, and so come back after a reload and go with an undo. */
export class Temptations {
  readonly open = new Map<string, Temptation>();
  /** The entry in which each was last seen to answer. The views before it still have the offer, and are not believed. */
  private readonly answered = new Map<string, number>();
  private sinking: Motion[] = [];
  private seq = 0;

  constructor(private readonly parent: HTMLElement) {}

  show(view: TableView | null, transition: Transition, lift: Lift): void {
    this.seq = view?.seq ?? this.seq;
    const tempted = (view ? temptedIn(view) : []).filter(({ id }) => this.seq >= (this.answered.get(id) ?? 0));
    for (const [id, { plate }] of this.open) {
      const now = tempted.find((each) => each.id === id);
      if (now?.name !== plate.name || !dequal(now.temptation, plate.temptation)) this.close(id, transition === 'live');
    }
    for (const plate of tempted) {
      // A replay lifts the die again, but the offer that waits is no replay, and keeps its own words.
      const earlier = this.open.get(plate.id);
      const lifting = lift(plate, !earlier);
      const lifted = lifting && { ...(earlier?.lifted ?? lifting), from: lifting.from };
      if (lifted) this.close(plate.id, false);
      const temptation = this.open.get(plate.id) ?? new Temptation(this.parent, plate, lifted);
      this.open.set(plate.id, temptation);
      temptation.die.followMood();
    }
  }

  /**
   * Ends the offer that this beat answers, ahead of the view. A call tears the die down, and this gives where it hung.
   * A beat that is replayed answers nothing.
   */
  answer(beat: Beat, seq: number, after: TableView | undefined): RestingPlace | undefined {
    const { subject = '' } = beat;
    const temptation = this.open.get(subject);
    if (!temptation || !after || seq <= this.seq) return undefined;
    const called = beat.kind === 'roll' && isCall(beat);
    const refused = beat.kind === 'banner' && !temptedIn(after).some(({ id }) => id === subject);
    if (!called && !refused) return undefined;
    const { place } = temptation.die;
    this.answered.set(subject, seq);
    this.close(subject, refused);
    return place;
  }

  /** Stops what is sinking, and believes the next view whatever it says. */
  reset(): void {
    this.answered.clear();
    for (const motion of this.sinking.splice(0)) motion.finish();
  }

  private close(id: string, sinks: boolean): void {
    const temptation = this.open.get(id);
    this.open.delete(id);
    if (temptation && sinks) this.sinking = [...this.sinking.slice(-7), temptation.sink()];
    else temptation?.remove();
  }
}
