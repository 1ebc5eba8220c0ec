import type { Beat } from '../engine/screen/beats.ts';
import { type Cue, PACE, type Slot } from '../wire/cue.ts';
import type { Entry, LiveMessage, TableView } from '../wire/messages.ts';
import { DEFAULT_SHOW, isStopped, type Show } from '../wire/show.ts';
import { planThrow } from './dice/throw.ts';
import { isMoving, skipMotion, whenMotionChanges } from './draw/motion.ts';
import type { Manner } from './draw/tile.ts';
import { earlyPlates, lingerOf } from './pacing.ts';
import { Schedule } from './schedule.ts';
import type { Screen } from './screen.ts';
import type { Speaker } from './sound/speaker.ts';
import { StageLog } from './twin.ts';

const { dataset } = document.documentElement;

/** Follows the controller's cues: what plays on the stage, when the view may change, and what is heard. */
export class Director {
  private readonly schedule = new Schedule(() => this.report());
  private readonly log = new StageLog();
  private show: Show = DEFAULT_SHOW;
  private online = false;
  private visible = true;
  /** When each beat still to come starts. */
  private starts: { seq: number; at: number }[] = [];
  /** The latest beat's entry. Only that beat clears the stage. */
  private latest?: { seq: number };
  /** Counts the views as they arrive, so that an older one never follows a newer. Up to `quiet`, their beats were stopped. */
  private views = { sent: 0, shown: 0, quiet: 0 };

  constructor(
    private readonly screen: Screen,
    private readonly speaker: Speaker,
  ) {
    whenMotionChanges(() => this.report());
  }

  hear(message: LiveMessage): void {
    const now = performance.now();
    switch (message.type) {
      case 'view':
        this.start(message.view, message.show, message.now);
        break;
      case 'entry':
        this.cue(message.entry, message.cue, now);
        this.follow(message.entry, message.view, message.cue, now);
        break;
      case 'rehearsal':
        this.cue({ ...message.entry, seq: 0 }, message.cue, now);
        break;
      case 'refresh':
        this.showView(now + message.wait, message.view.seq, () => this.screen.present(message.view, 'quiet'));
        break;
      case 'show':
        this.direct(message.show, message.now);
        break;
      case 'viewer-roll':
        if (this.playing && this.screen.shows('chat')) this.screen.lane.add(message.roll);
        break;
      case 'viewer-gone':
        this.screen.lane.drop(message.viewer);
        break;
      case 'entry-gone':
        this.drop(message.seq);
        break;
      case 'sound':
        this.speaker.choose(message.play);
        break;
    }
    this.schedule.run();
  }

  /** The picture stays as it is, and what was already cued plays out. */
  offline(): void {
    this.online = false;
    this.report();
  }

  /** A hidden source keeps up with the table and plays nothing, so it comes back to the present. */
  setVisible(visible: boolean): void {
    // Timers run late while hidden. What fell due in that time is passed over before anyone sees it.
    this.schedule.run();
    this.visible = visible;
    this.heedWatchers();
  }

  private get watched(): boolean {
    return this.visible && !this.show.hidden;
  }

  private get playing(): boolean {
    return this.visible && !isStopped(this.show);
  }

  private heedWatchers(): void {
    skipMotion(!this.watched);
    if (!this.playing) {
      this.screen.stage.clear();
      this.screen.lane.drop(null);
    }
    this.speaker.setVolume(this.playing ? this.show.volume : 0);
    this.report();
  }

  private start(view: TableView, show: Show, now: number): void {
    this.schedule.clear();
    this.starts = [];
    this.screen.stage.clear();
    this.log.drop();
    this.show = show;
    this.online = true;
    this.screen.direct(show, now, 'instant', view);
    dataset.seq = String(view.seq);
    this.heedWatchers();
  }

  private direct(show: Show, now: number): void {
    if (isStopped(show)) {
      // What was waiting its turn may be the very thing that someone wanted stopped.
      this.schedule.cancel(({ kind }) => kind === 'beat');
      this.starts = [];
      this.views.quiet = this.views.sent;
    }
    if (show.paused) this.schedule.hurry();
    this.show = show;
    this.heedWatchers();
    this.screen.direct(show, now, 'live');
  }

  /** Takes an entry off the stage, and plays no more of it. */
  private drop(seq: number): void {
    this.schedule.cancel((purpose) => purpose.kind === 'beat' && purpose.seq === seq);
    this.starts = this.starts.filter((start) => start.seq !== seq);
    this.speaker.stop(seq);
    this.log.drop(seq);
    const beside = this.screen.stage.drop(seq);
    if (beside !== undefined && this.latest?.seq === seq) this.hold(beside, performance.now() + PACE.throw + PACE.hold);
  }

  private cue({ beats, seq }: Entry, { slots }: Cue, sent: number): void {
    if (isStopped(this.show)) return;
    for (const slot of slots) {
      const beat = beats[slot.beat];
      if (!beat) continue;
      this.starts.push({ seq, at: sent + slot.start });
      this.schedule.add(sent + slot.start, { kind: 'beat', seq }, () => this.play(beat, seq, slot, sent));
    }
  }

  private play(beat: Beat, seq: number, slot: Slot, sent: number): void {
    this.starts.shift();
    if (!this.playing) return;
    // On a starved machine, a beat that is already over and replaced would get no frame. Drawing it would only add lag.
    if (Math.max(sent + slot.end, this.starts[0]?.at ?? Number.POSITIVE_INFINITY) <= performance.now()) {
      if (this.screen.shows('dice')) this.log.add(beat, seq, slot.explains)();
      return;
    }
    const plan =
      beat.kind === 'roll' ? planThrow(beat, Math.max(0, sent + slot.reveal - performance.now())) : undefined;
    const atReveal = (work: () => void): void => this.schedule.add(sent + slot.reveal, { kind: 'beat', seq }, work);
    this.speaker.play(beat, seq, plan);
    atReveal(() => this.screen.strike(beat));
    if (!this.screen.shows('dice')) return;
    atReveal(this.screen.stage.play(beat, seq, plan, slot.explains));
    atReveal(this.log.add(beat, seq, slot.explains));
    this.hold(seq, sent + slot.end + lingerOf(beat, slot));
  }

  /** Clears the stage at that time, unless another beat has taken it. */
  private hold(seq: number, until: number): void {
    const mine = { seq };
    this.latest = mine;
    this.schedule.add(until, { kind: 'beat', seq }, () => this.latest === mine && this.screen.stage.leave());
  }

  private follow({ seq, beats, undoes, redoes }: Entry, view: TableView, cue: Cue, sent: number): void {
    if (undoes !== undefined) {
      this.drop(undoes);
      // Every view since then holds what was taken back.
      this.schedule.cancel((purpose) => purpose.kind === 'view' && purpose.seq >= undoes);
    }
    for (const { subject, at } of earlyPlates(beats, cue))
      this.showView(sent + at, seq, (manner) => manner === 'live' && this.screen.advance(subject, view));
    const rewinds = undoes !== undefined || redoes !== undefined;
    this.showView(sent + cue.reveal, seq, (manner) => this.screen.present(view, rewinds ? 'quiet' : manner));
    this.schedule.add(sent + Math.max(cue.end, cue.reveal), { kind: 'view', seq }, () => {
      dataset.seq = String(Math.max(seq, Number(dataset.seq)));
    });
  }

  private showView(at: number, seq: number, present: (manner: Manner) => void): void {
    const number = ++this.views.sent;
    if (isStopped(this.show)) this.views.quiet = number;
    this.schedule.add(at, { kind: 'view', seq }, () => {
      if (number < this.views.shown) return;
      this.views.shown = number;
      present(number <= this.views.quiet ? 'quiet' : 'live');
    });
  }

  private report(): void {
    const { busy } = this.screen.stage;
    const state = !this.online ? 'offline' : busy || isMoving() || !this.schedule.empty ? 'playing' : 'idle';
    if (dataset.state !== state) dataset.state = state;
    this.screen.yieldStage(busy);
  }
}
