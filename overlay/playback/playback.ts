import { type Beat, rollsOf } from '../../engine/screen/beats.ts';
import { type Cue, PACE, type Slot } from '../../wire/cue.ts';
import { HeldEntries } from '../../wire/held.ts';
import type { Entry, EntryMessage, LiveMessage, TableView } from '../../wire/messages.ts';
import { DEFAULT_SHOW, isStopped, type Show } from '../../wire/show.ts';
import { planThrow } from '../dice/throw-plan.ts';
import type { Transition } from '../draw/animated-surface.ts';
import { isMoving, skipMotion, whenMotionChanges } from '../draw/motion.ts';
import type { Overlay } from '../overlay.ts';
import type { Speaker } from '../sound/speaker.ts';
import { StageLog } from '../transcript.ts';
import { JobQueue } from './job-queue.ts';
import { earlyPlates, lingerOf } from './pacing.ts';

const { dataset } = document.documentElement;

/** Follows the controller's cues: what plays on the stage, when the view may change, and what is heard. */
export class Playback {
  private readonly queue = new JobQueue(() => this.reportState());
  private readonly log = new StageLog();
  private readonly held = new HeldEntries();
  private show: Show = DEFAULT_SHOW;
  private view?: TableView;
  private online = false;
  private visible = true;
  /** When each beat still to come starts. */
  private starts: { seq: number; at: number }[] = [];
  /**
   * The entry of the latest beat to take the stage.
   * An earlier beat must not clear the stage when its own time is up.
   */
  private latest?: { seq: number };
  /**
   * Views are numbered as they arrive, so that an older one never follows a newer.
   * Those up to `quiet` had their beats stopped.
   */
  private views = { sent: 0, shown: 0, quiet: 0 };

  constructor(
    private readonly overlay: Overlay,
    private readonly speaker: Speaker,
  ) {
    whenMotionChanges(() => this.reportState());
  }

  receive(message: LiveMessage): void {
    const now = this.queue.now();
    switch (message.type) {
      case 'view':
        this.restart(message.view, message.show, message.now);
        break;
      case 'entry':
        if (message.cue.held) this.hold(message, now);
        else this.queueEntry(message, now);
        break;
      case 'release':
        for (const released of this.held.release(message)) this.queueEntry(released, now);
        break;
      case 'skip':
        this.skip(message.by);
        break;
      case 'replay':
        this.queueBeats(message.entry, message.cue, now, this.view);
        break;
      case 'rehearsal':
        this.queueBeats({ ...message.entry, seq: 0 }, message.cue, now, this.view);
        break;
      case 'refresh':
        this.queueView(now + message.wait, message.view.seq, () => this.showView(message.view, 'quiet'));
        break;
      case 'show':
        this.applyShow(message.show, message.now);
        break;
      case 'viewer-roll':
        if (this.playing && this.overlay.shows('chat')) this.overlay.viewerRolls.add(message.roll);
        break;
      case 'viewer-gone':
        this.overlay.viewerRolls.drop(message.viewer);
        break;
      case 'entry-gone':
        this.drop(message.seq);
        break;
      case 'sound':
        this.speaker.choose(message.play);
        break;
    }
    this.queue.run();
  }

  /** While offline, the picture stays as it is, and what was already cued plays out. */
  offline(): void {
    this.online = false;
    this.reportState();
  }

  /** A hidden source keeps up with the table and plays nothing, so it comes back to the present. */
  setVisible(visible: boolean): void {
    // Timers run late while hidden. What fell due in that time is passed over before anyone sees it.
    this.queue.run();
    this.visible = visible;
    this.applyVisibility();
  }

  private get watched(): boolean {
    return this.visible && !this.show.hidden;
  }

  private get playing(): boolean {
    return this.visible && !isStopped(this.show);
  }

  private applyVisibility(): void {
    skipMotion(!this.watched);
    if (!this.playing) {
      this.overlay.stage.clear();
      this.overlay.viewerRolls.drop(null);
    }
    this.speaker.setVolume(this.playing ? this.show.volume : 0);
    this.reportState();
  }

  private restart(view: TableView, show: Show, now: number): void {
    this.queue.clear();
    this.held.clear();
    this.view = view;
    this.starts = [];
    this.overlay.stage.clear();
    this.log.drop();
    this.show = show;
    this.online = true;
    this.overlay.applyShow(show, now, 'instant', view);
    this.speaker.follow(view);
    dataset.seq = String(view.seq);
    this.applyVisibility();
  }

  private applyShow(show: Show, now: number): void {
    if (isStopped(show)) {
      // What was waiting its turn may be the very thing that someone wanted stopped.
      this.queue.cancel(({ kind }) => kind === 'beat');
      this.starts = [];
      this.views.quiet = this.views.sent;
    }
    if (show.paused) this.queue.hurry();
    const resumed = isStopped(this.show) && !isStopped(show);
    this.show = show;
    this.applyVisibility();
    this.overlay.applyShow(show, now, 'live');
    if (resumed) for (const { entry } of this.held.messages) this.showHeld(entry);
  }

  private queueEntry({ entry, view, cue }: EntryMessage, sent: number): void {
    this.queueBeats(entry, cue, sent, view);
    this.queueViews(entry, view, cue, sent);
    if (isStopped(this.show)) return;
    for (const beat of entry.beats.filter(({ kind, effect }) => kind === 'note' && effect === 'wound'))
      this.queue.add(sent + cue.reveal, { kind: 'beat', seq: entry.seq }, () => this.showWound(beat));
  }

  private showWound(beat: Beat): void {
    if (!this.playing) return;
    this.overlay.shakeNameplate(beat);
    if (this.overlay.shows('dice')) this.overlay.stage.touch(beat);
  }

  private hold(message: EntryMessage, sent: number): void {
    const { entry, cue } = message;
    this.held.add(message);
    this.queue.add(sent + cue.start, { kind: 'beat', seq: entry.seq }, () => {
      if (this.held.messages.includes(message)) this.showHeld(entry);
    });
  }

  /** Only an entry's first roll is shown waiting, since a second one would tell how the first went. */
  private showHeld(entry: Entry): void {
    const [roll] = rollsOf(entry);
    if (!roll || !this.playing || !this.overlay.shows('dice')) return;
    this.latest = { seq: entry.seq };
    this.overlay.stage.hold(roll, entry.seq);
  }

  private skip(milliseconds: number): void {
    this.speaker.stop();
    this.overlay.stage.clear();
    this.queue.skip(milliseconds);
    for (const { entry } of this.held.messages) this.showHeld(entry);
  }

  /** Takes an entry off the stage, and plays no more of it. */
  private drop(seq: number): void {
    this.queue.cancel((purpose) => purpose.kind === 'beat' && purpose.seq === seq);
    this.starts = this.starts.filter((start) => start.seq !== seq);
    this.speaker.stop(seq);
    this.log.drop(seq);
    const beside = this.overlay.stage.drop(seq);
    if (beside !== undefined && this.latest?.seq === seq)
      this.clearStageAt(beside, this.queue.now() + PACE.throw + PACE.hold);
  }

  private queueBeats({ beats, seq }: Entry, { slots }: Cue, sent: number, after?: TableView): void {
    if (isStopped(this.show)) return;
    for (const slot of slots) {
      const beat = beats[slot.beat];
      if (!beat) continue;
      this.starts.push({ seq, at: sent + slot.start });
      this.queue.add(sent + slot.start, { kind: 'beat', seq }, () => this.play(beat, seq, slot, sent, after));
    }
  }

  private play(beat: Beat, seq: number, slot: Slot, sent: number, after?: TableView): void {
    this.starts.shift();
    if (!this.playing) return;
    // On a starved machine, a beat that is already over and replaced would get no frame. Drawing it would only add lag.
    if (Math.max(sent + slot.end, this.starts[0]?.at ?? Number.POSITIVE_INFINITY) <= this.queue.now()) {
      if (this.overlay.shows('dice')) this.log.add(beat, seq, slot.explains)();
      return;
    }
    const plan = beat.kind === 'roll' ? planThrow(beat, Math.max(0, sent + slot.reveal - this.queue.now())) : undefined;
    const atReveal = (work: () => void): void => this.queue.add(sent + slot.reveal, { kind: 'beat', seq }, work);
    this.speaker.play(beat, seq, plan);
    atReveal(() => this.overlay.shakeNameplate(beat));
    if (!this.overlay.shows('dice')) return;
    atReveal(this.overlay.stage.play(beat, seq, plan, after, slot.explains));
    atReveal(this.log.add(beat, seq, slot.explains));
    this.clearStageAt(seq, sent + slot.end + lingerOf(beat, slot));
  }

  /** Clears the stage at that time, unless another beat has taken it. */
  private clearStageAt(seq: number, until: number): void {
    const mine = { seq };
    this.latest = mine;
    this.queue.add(until, { kind: 'beat', seq }, () => this.latest === mine && this.overlay.stage.leave());
  }

  private queueViews({ seq, beats, undoes, redoes }: Entry, view: TableView, cue: Cue, sent: number): void {
    if (undoes !== undefined) {
      this.drop(undoes);
      // Each view from that entry on still shows what was undone.
      this.queue.cancel((purpose) => purpose.kind === 'view' && purpose.seq >= undoes);
    }
    for (const { subject, at } of earlyPlates(beats, cue))
      this.queueView(
        sent + at,
        seq,
        (transition) => transition === 'live' && this.overlay.advanceNameplate(subject, view),
      );
    const rewinds = undoes !== undefined || redoes !== undefined;
    this.queueView(sent + cue.reveal, seq, (transition) => this.showView(view, rewinds ? 'quiet' : transition));
    this.queue.add(sent + Math.max(cue.end, cue.reveal), { kind: 'view', seq }, () => {
      dataset.seq = String(Math.max(seq, Number(dataset.seq)));
    });
  }

  private queueView(at: number, seq: number, present: (transition: Transition) => void): void {
    const number = ++this.views.sent;
    if (isStopped(this.show)) this.views.quiet = number;
    this.queue.add(at, { kind: 'view', seq }, () => {
      if (number < this.views.shown) return;
      this.views.shown = number;
      present(number <= this.views.quiet ? 'quiet' : 'live');
    });
  }

  private showView(view: TableView, transition: Transition): void {
    this.view = view;
    this.overlay.showView(view, transition);
    this.speaker.follow(view);
  }

  private reportState(): void {
    const { busy } = this.overlay.stage;
    const state = !this.online ? 'offline' : busy || isMoving() || !this.queue.empty ? 'playing' : 'idle';
    if (dataset.state !== state) dataset.state = state;
    this.overlay.setStageBusy(busy);
  }
}
