import { z } from 'zod';
import { PRESSED_TWICE, type Pressed } from '../../wire/run-sheet.ts';
import { catchAndLog, Problem } from '../problem.ts';
import { type Saved, saved } from '../store/records/saved.ts';
import type { Database } from '../store/sqlite/database.ts';
import { digest } from '../table/keys.ts';

const DOUBLE_PRESS_MS = 500;
const MOST_REMEMBERED = 50;

const pressed = z.object({ scene: z.string(), step: z.string().nullable(), seq: z.int().nullable() });
const receipts = z.array(z.object({ request: z.string(), button: z.string(), pressed }));

/** The sender's key, and their id for this request, as for a command. */
export interface RequestId {
  key?: string;
  id?: string | null;
}

/** Sees to it that a double press, or a request that is sent again, acts once. */
export class Presses {
  private last = { button: '', at: 0 };
  private readonly receipts: Saved<z.infer<typeof receipts>>;

  /** `pace` multiplies the time of a double press, as it does every cue's. */
  constructor(
    database: Database,
    private readonly pace = 1,
  ) {
    this.receipts = saved(database, 'run-sheet.presses', receipts, []);
  }

  /** `button` names what was pressed. Whoever gives each request an id may press as fast as they like. */
  async once(button: string, { key, id }: RequestId, work: () => Pressed | Promise<Pressed>): Promise<Pressed> {
    const request = id ? digest(JSON.stringify([key, id])) : undefined;
    const earlier = this.receipts.get().find((each) => each.request === request);
    if (earlier?.button === button) return earlier.pressed;
    if (earlier) throw new Problem(409, 'id-reused', 'That id was used for another press. Give each an id of its own.');
    if (!request && button === this.last.button && performance.now() - this.last.at < DOUBLE_PRESS_MS * this.pace)
      throw pressedTwice();

    // Nothing is awaited for a step that is done at once, so no other request can come before its receipt.
    const working = work();
    const done = working instanceof Promise ? await working : working;
    this.last = { button, at: performance.now() };
    if (request) {
      const kept = [...this.receipts.get(), { request, button, pressed: done }].slice(-MOST_REMEMBERED);
      catchAndLog(() => this.receipts.set(kept));
    }
    return done;
  }
}

export const pressedTwice = (): Problem =>
  new Problem(409, PRESSED_TWICE, 'That was pressed twice, and has acted once.');
