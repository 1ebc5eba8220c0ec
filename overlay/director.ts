import type { Beat } from '../engine/screen/beats.ts';
import type { Cue, Slot } from '../wire/cue.ts';
import type { Entry, LiveMessage, TableView } from '../wire/messages.ts';
import { DEFAULT_SHOW, type Show } from '../wire/show.ts';
import { planThrow } from './dice/throw.ts';
import { isMoving, skipMotion, whenMotionChanges } from './draw/motion.ts';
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
  private pausedAt = 0;
  /** When each beat still to come starts. */
  private starts: number[] = [];
  /** Counts the beats, so that only the latest clears the stage. */
  private beats = 0;
  /** Counts the views as they arrive, so that an older one never follows a newer. */
  private views = { sent: 0, shown: 0 };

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
        this.showView(now + message.wait, () => this.screen.present(message.view, 'quiet'));
        break;
      case 'show':
        this.direct(message.show, message.now);
        break;
      case 'viewer-roll':
        if (this.watched && this.screen.shows('chat')) this.screen.lane.add(message.roll);
        break;
      case 'viewer-gone':
        this.screen.lane.drop(message.viewer);
        break;
      case 'sound':
        this.speaker.chosen = message.play;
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

  private heedWatchers(): void {
    skipMotion(!this.watched);
    if (!this.watched) {
      this.screen.stage.leave();
      this.screen.lane.drop(null);
    }
    this.speaker.setVolume(this.watched && !this.show.paused ? this.show.volume : 0);
    this.report();
  }

  private start(view: TableView, show: Show, now: number): void {
    this.schedule.clear();
    this.starts = [];
    this.screen.stage.leave(0);
    this.screen.stage.forget();
    this.log.drop();
    this.show = show;
    this.online = true;
    this.screen.direct(show, now, 'instant', view);
    dataset.seq = String(view.seq);
    this.heedWatchers();
  }

  private direct(show: Show, now: number): void {
    if (show.paused && !this.show.paused) {
      this.pausedAt = performance.now();
      this.screen.stage.leave();
    }
    this.show = show;
    this.heedWatchers();
    this.screen.direct(show, now, 'live');
  }

  private cue({ beats, seq }: Entry, { slots }: Cue, sent: number): void {
    for (const slot of slots) {
      const beat = beats[slot.beat];
      if (!beat) continue;
      this.starts.push(sent + slot.start);
      this.schedule.add(sent + slot.start, () => this.play(beat, seq, slot, sent));
    }
  }

  private play(beat: Beat, seq: number, slot: Slot, sent: number): void {
    this.starts.shift();
    // What was waiting its turn may be the very thing that someone asked for a pause from.
    if (!this.watched || sent <= this.pausedAt) return;
    // On a starved machine, a beat that is already over and replaced would get no frame. Drawing it would only add lag.
    if (Math.max(sent + slot.end, this.starts[0] ?? Number.POSITIVE_INFINITY) <= performance.now()) {
      if (this.screen.shows('dice')) this.log.add(beat, seq, slot.explains)();
      return;
    }
    const plan =
      beat.kind === 'roll' ? planThrow(beat, Math.max(0, sent + slot.reveal - performance.now())) : undefined;
    this.speaker.play(beat, plan);
    this.schedule.add(sent + slot.reveal, () => this.screen.strike(beat));
    if (!this.screen.shows('dice')) return;
    const reveals = [this.screen.stage.play(beat, plan, slot.explains), this.log.add(beat, seq, slot.explains)];
    for (const reveal of reveals) this.schedule.add(sent + slot.reveal, reveal);
    const mine = ++this.beats;
    this.schedule.add(sent + slot.end + lingerOf(beat, slot), () => mine === this.beats && this.screen.stage.leave());
  }

  private follow({ seq, beats, undoes, redoes }: Entry, view: TableView, cue: Cue, sent: number): void {
    const quiet = undoes !== undefined || redoes !== undefined;
    for (const { subject, at } of earlyPlates(beats, cue))
      this.showView(sent + at, () => this.screen.advance(subject, view));
    this.showView(sent + cue.reveal, () => {
      if (undoes !== undefined) {
        this.screen.stage.leave();
        this.screen.stage.forget();
        this.log.drop(undoes);
      }
      this.screen.present(view, quiet ? 'quiet' : 'live');
    });
    this.schedule.add(sent + Math.max(cue.end, cue.reveal), () => {
      dataset.seq = String(Math.max(seq, Number(dataset.seq)));
    });
  }

  private showView(at: number, present: () => void): void {
    const number = ++this.views.sent;
    this.schedule.add(at, () => {
      if (number < this.views.shown) return;
      this.views.shown = number;
      present();
    });
  }

  private report(): void {
    const { busy } = this.screen.stage;
    const state = !this.online ? 'offline' : busy || isMoving() || !this.schedule.empty ? 'playing' : 'idle';
    if (dataset.state !== state) dataset.state = state;
    this.screen.yieldStage(busy);
  }
}
