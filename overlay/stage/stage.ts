import { dequal } from 'dequal';
import type { Beat, RollBeat } from '../../engine/screen/beats.ts';
import type { TableView } from '../../wire/messages.ts';
import type { ThrowPlan } from '../dice/throw-plan.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { layer } from '../draw/surface.ts';
import { announce } from './announce.ts';
import { CameraFrames } from './camera-frames.ts';
import { touchCamera } from './camera-touch.ts';

import { overlaps } from './cells.ts';
import { Dimmer } from './dimmer.ts';
import { showHeldRoll } from './held-roll.ts';
import { RecentRolls, type StagedRoll } from './recent-rolls.ts';
import { RollDisplay } from './roll-display.ts';
import { shareOut } from './sharing.ts';
import { StagedBeat } from './staged-beat.ts';
import type { Surroundings } from './surroundings.ts';
import { Temptations } from './temptations.ts';

/** Where beats play: each in the Space of whoever it is about. */
export class Stage {
  /** What marks a camera lies over its dread and under every part, and cards and moments over everything. */
  private readonly under = document.createElement('div');
  private readonly over: HTMLElement;
  private readonly frames = new CameraFrames(this.under);
  private readonly dimmer: Dimmer;
  private readonly temptations: Temptations;
  private readonly layer: HTMLElement;
  private readonly recentRolls = new RecentRolls();
  /** Oldest first. The list is replaced and never changed, so a beat may leave while it is gone through. */
  private beats: StagedBeat[] = [];
  private view: TableView | null = null;

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
  ) {
    parent.insertBefore(this.under, parent.querySelector('#parts'));
    this.dimmer = new Dimmer(parent);
    this.layer = layer(parent);
    this.temptations = new Temptations(layer(parent));
    this.over = layer(parent);
  }

  /** A House Die that hangs is at rest, and does not count. */
  get busy(): boolean {
    return this.beats.length > 0;
  }

  /** Shows what waits on the stage between beats, such as a House Die that tempts. Null takes it down. */
  showView(view: TableView | null, transition: Transition): void {
    this.view = view;
    // A held roll whose entry has been shown will never be played, as when it was skipped.
    for (const staged of this.beats) if (staged.manner === 'held' && view && view.seq >= staged.seq) staged.remove();
    this.temptations.show(view, transition, (plate, isNew) =>
      this.beats.map(({ roll }) => roll?.liftFor(plate, isNew)).find(Boolean),
    );
    this.arrange();
  }

  /** Shows who rolls and what for, and nothing of the result, until the same beat is played or dropped. */
  hold(beat: RollBeat, seq: number): void {
    this.release(beat, seq);
    const held = this.add(beat, seq);
    held.manner = 'held';
    held.item = showHeldRoll(held.layer, beat);
    this.makeRoomFor([held]);
  }

  /** Starts a beat, and gives what to call when its verdict strikes. `after` is the table as its entry leaves it. */
  play(beat: Beat, seq: number, plan: ThrowPlan | undefined, after?: TableView, explains?: string): () => void {
    this.release(beat, seq);
    const draggedFrom = this.temptations.answer(beat, seq, after);
    const reveal = (staged?: StagedBeat): void => staged?.reveal(this.around.spaceOf(beat.subject).camera);
    if (beat.kind !== 'roll' || !plan) {
      const staged = this.add(beat, seq);
      Object.assign(
        staged,
        announce(
          { parent: staged.layer, under: staged.under, beat, around: this.around, explains },
          after ?? this.view,
        ),
      );
      if (staged.manner !== 'shares') this.over.append(staged.layer);
      this.makeRoomFor([staged]);
      return () => reveal(staged);
    }
    const rolls = this.recentRolls.add({ beat, seq, plan, explains, draggedFrom });
    const roll = rolls.at(-1) as StagedRoll;
    // A roll that tempted does not come back beside a later answer, since its offer has taken its place.
    const wanted = rolls.filter((each) => each === roll || each.beat.effect !== 'tempt' || this.showing(each));
    this.makeRoomFor(wanted.map((each) => this.showing(each) ?? this.throw(each)));
    return () => {
      roll.revealed = true;
      reveal(this.showing(roll));
      // Its frame takes the verdict's colour, and its House Die may be lifted.
      this.showView(this.view, 'live');
    };
  }

  /** Marks the camera of someone who is hurt by another's roll, and has no beat of their own. */
  touch(beat: Beat): void {
    if (this.isCharacter(beat.subject)) touchCamera(this.under, beat, this.around.spaceOf(beat.subject).camera);
  }

  /** Fades out all but the rolls that are held. */
  leave(): void {
    for (const staged of this.beats) if (staged.manner !== 'held') staged.leave();
  }

  /** Empties the stage at once, and no earlier roll comes back beside a later one. */
  clear(): void {
    this.recentRolls.clear();
    this.temptations.reset();
    for (const staged of this.beats) staged.remove();
  }

  /** Takes one entry off at once. If other beats stay, this gives the entry of the last. */
  drop(seq: number): number | undefined {
    this.recentRolls.drop(seq);
    for (const staged of this.beats) if (staged.seq === seq) staged.remove();
    return this.beats.filter(({ manner, leaving }) => manner !== 'held' && !leaving).at(-1)?.seq;
  }

  arrange(): void {
    const { around, beats, temptations } = this;
    shareOut(around, beats, [...temptations.open.values()]);
    this.frames.show([
      ...[...temptations.open.keys()].map((id) => ({ ...around.spaceOf(id), tone: 'doom' as const })),
      // A foe's roll is no news about the GM, so it gives their camera no colour.
      ...beats.flatMap(({ beat: { subject }, frame }) =>
        frame ? [{ ...around.spaceOf(subject), tone: this.isCharacter(subject) ? frame : 'ink' }] : [],
      ),
    ]);
  }

  private isCharacter(subject: string | undefined): boolean {
    return this.view?.characters.some(({ id }) => id === subject) ?? false;
  }

  private add(beat: Beat, seq: number): StagedBeat {
    const staged = new StagedBeat(this.layer, this.under, beat, seq, (gone) => {
      this.beats = this.beats.filter((each) => each !== gone);
      // Several may go together, and those that stay are then placed only once.
      queueMicrotask(() => this.arrange());
    });
    this.beats = [...this.beats, staged];
    return staged;
  }

  private release(beat: Beat, seq: number): void {
    this.beats.find((each) => each.manner === 'held' && each.seq === seq && dequal(each.beat, beat))?.remove();
  }

  private showing(roll: StagedRoll): StagedBeat | undefined {
    return this.beats.find((staged) => staged.roll?.staged === roll && !staged.leaving);
  }

  private throw(roll: StagedRoll): StagedBeat {
    const staged = this.add(roll.beat, roll.seq);
    staged.item = new RollDisplay(staged.layer, roll, this.dimmer);
    return staged;
  }

  /** What is in the way of these beats goes at once, and what is in other cameras stays a little. */
  private makeRoomFor(wanted: StagedBeat[]): void {
    const areaOf = ({ manner, beat }: StagedBeat) =>
      (manner === 'card' ? this.around.cardSpace() : this.around.spaceOf(beat.subject)).area;
    const { manner, beat } = wanted.at(-1) as StagedBeat;
    const group = manner === 'held' && beat.kind === 'roll' ? beat.group : undefined;
    for (const staged of this.beats.filter((each) => each.manner !== 'held')) {
      if (wanted.includes(staged) || (group && staged.roll?.staged.beat.group === group)) staged.stay();
      else if (staged.manner === 'moment') staged.leave();
      else if (wanted.some((each) => overlaps(areaOf(each), areaOf(staged)))) staged.remove();
      else if (staged.manner === 'card' || manner === 'moment') staged.leave();
      else staged.giveWay();
    }
    this.arrange();
  }
}
