import { type Audience, beatFor, EVERYONE, type Told } from '../../engine/play/audience.ts';
import type { Moment } from '../../engine/play/game.ts';
import type { Cue, Slot } from '../../wire/cue.ts';
import type { TableView } from '../../wire/messages.ts';
import { isStopped, type Show } from '../../wire/show.ts';
import { seesAsStream } from '../campaigns/entries.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { Reveal } from '../table/outlet.ts';
import { EMPTY_TIMELINE, type Stage, schedule } from './cues.ts';

const OWN_RESULT_MS = 3000;
/** A script can send entries faster than any stage shows them. Past this many, the oldest is revealed early. */
const MOST_WAITING = 100;
const AT_ONCE: Cue = { start: 0, reveal: 0, end: 0, slots: [] };

function momentAt(told: readonly Told[], { beat }: Slot): string | undefined {
  const each = told[beat];
  return each && beatFor(each, EVERYONE)?.moment;
}

/** An entry whose result has not been told yet. */
interface Waiting {
  at: number;
  reveal: Reveal;
  /** Once it is false, the entry gets `skip` in place of `reveal`. */
  shown: boolean;
  /** The moments that it is the first to explain. */
  explains: string[];
}

/** The time that an entry took of the stage. */
interface Turn {
  seq: number;
  before: Stage;
  after: Stage;
  gone: boolean;
}

/** Keeps the one clock that every outlet follows, and decides what the stream shows. It never waits for an overlay. */
export class Scheduler {
  private stage = EMPTY_TIMELINE;
  private readonly explained = new Set<string>();
  private readonly waiting: Waiting[] = [];
  private readonly turns: Turn[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly table: LiveTable,
    private readonly pace = 1,
  ) {}

  /** Gives a new entry its cue. Outlets hear of it at its reveal: in order, and never within the command itself. */
  enter(told: readonly Told[], reveal: Reveal): Cue {
    const { seq, undoes } = reveal.entry;
    const { show, game } = this.table;
    if (undoes !== undefined) this.takeBack(undoes, reveal.after);
    const before = this.stage;
    // Under Hide overlay the dice still roll on the players' pages. In a pause they roll nowhere.
    const cue = show.paused ? AT_ONCE : this.cue(told, game.moments);
    if (this.stage !== before) this.turns.push({ seq, before, after: this.stage, gone: false });
    if (this.turns.length > MOST_WAITING) this.turns.shift();

    const explains = cue.slots.flatMap((slot) => (slot.explains && momentAt(told, slot)) || []);
    const waiting = { at: performance.now() + cue.reveal, reveal, shown: true, explains };
    if (isStopped(show)) this.withhold(waiting);
    this.waiting.push(waiting);
    if (this.waiting.length === 1) this.wakeIn(cue.reveal);
    if (this.waiting.length > MOST_WAITING) setImmediate(() => this.revealDue());
    return cue;
  }

  /** Takes the next turn on the stage. Its slots count places in `told`: see `cuesOf`. */
  cue(told: readonly Told[], moments: Record<string, Moment>): Cue {
    const beats = told.map((each) => beatFor(each, EVERYONE));
    const { stage, cue } = schedule(this.stage, beats, performance.now(), this.pace);
    this.stage = stage;
    if (beats.some((beat) => beat?.moment === 'session-start')) this.explained.clear();
    for (const slot of cue.slots) {
      const moment = beats[slot.beat]?.moment;
      if (moment === undefined || this.explained.has(moment)) continue;
      this.explained.add(moment);
      slot.explains = moments[moment]?.explains;
    }
    return cue;
  }

  /** Until every entry so far has been revealed. */
  wait(): number {
    return Math.max(0, Math.round(this.stage.last.reveal - performance.now()));
  }

  /** What a pause or Hide overlay catches in the air is not shown afterwards either. */
  showChanged(before: Show): void {
    const { show } = this.table;
    if (isStopped(show)) for (const waiting of this.waiting) this.withhold(waiting);
    if (show.paused === before.paused) return;
    this.stage = EMPTY_TIMELINE;
    this.catchUp();
    this.revealDue();
  }

  /** Takes an entry off the stream. It still counts in the game. */
  takeDown(seq: number): void {
    this.table.screens.tell({ type: 'entry-gone', seq });
    this.drop(seq);
  }

  /** For another campaign, or the end: what has not been revealed never is. */
  clear(): void {
    this.sleep();
    this.waiting.length = 0;
    this.turns.length = 0;
    this.explained.clear();
    this.stage = EMPTY_TIMELINE;
  }

  /** Undo passes over only what changed nothing, so from the undone entry on, the table is as the undo leaves it. */
  private takeBack(seq: number, left: TableView): void {
    for (const waiting of this.waiting) {
      const { entry, before, after } = waiting.reveal;
      if (entry.seq < seq) continue;
      waiting.reveal = { ...waiting.reveal, before: { ...left, seq: before.seq }, after: { ...left, seq: after.seq } };
    }
    this.drop(seq);
  }

  private drop(seq: number): void {
    const waiting = this.waiting.find(({ reveal }) => reveal.entry.seq === seq);
    if (waiting) this.withhold(waiting);
    const turn = this.turns.find((each) => each.seq === seq);
    if (turn) turn.gone = true;
    // Later turns have been promised to the screens, so only the last ones can give their time back.
    for (let last = this.turns.at(-1); last?.gone && last.after === this.stage; last = this.turns.at(-1)) {
      this.stage = last.before;
      this.turns.pop();
    }
    this.catchUp();
    this.table.emit('entry-gone', seq);
  }

  private withhold(waiting: Waiting): void {
    waiting.shown = false;
    for (const moment of waiting.explains.splice(0)) this.explained.delete(moment);
  }

  /** Nothing waits for time that the stage has given back. */
  private catchUp(): void {
    for (const waiting of this.waiting) waiting.at = Math.min(waiting.at, this.stage.last.reveal);
    this.sleep();
    if (this.waiting.length > 0) this.wakeIn(0);
  }

  private sleep(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wakeIn(delay: number): void {
    // One that is set already is due no later, since entries are revealed in order.
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.revealDue();
    }, delay);
  }

  private revealDue(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const left = next.at - performance.now();
      if (left > 0 && this.waiting.length <= MOST_WAITING) {
        this.wakeIn(left);
        return;
      }
      this.waiting.shift();
      this.table.emit(next.shown ? 'reveal' : 'skip', next.reveal);
    }
  }
}

/** With its slots pointed at the beats that this audience gets. */
function cueFor(cue: Cue, told: readonly Told[], audience: Audience): Cue {
  if (told.every((each) => beatFor(each, audience))) return cue;
  const { start, reveal, end, slots } = cue;
  const seen = told.flatMap((each, place) => (beatFor(each, audience) ? [place] : []));
  const shown = slots.filter(({ beat }) => seen.includes(beat));
  return { start, reveal, end, slots: shown.map((slot) => ({ ...slot, beat: seen.indexOf(slot.beat) })) };
}

const soon = <T extends Slot | Cue>(times: T): T => ({
  ...times,
  start: Math.min(times.start, OWN_RESULT_MS),
  reveal: Math.min(times.reveal, OWN_RESULT_MS),
});

/** `own` is for whoever sent the command. */
export type Cues = (audience: Audience, own: boolean) => Cue;

export function cuesOf(cue: Cue, told: readonly Told[]): Cues {
  const open = cueFor(cue, told, EVERYONE);
  return (audience, own) => {
    const theirs = seesAsStream(told, audience) ? open : cueFor(cue, told, audience);
    return own ? { ...soon(theirs), slots: theirs.slots.map(soon) } : theirs;
  };
}
