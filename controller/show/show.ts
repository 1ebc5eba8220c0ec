import { dequal } from 'dequal';
import { z } from 'zod';
import { DEFAULT_SHOW, PARTS, PLACES, type Show } from '../../wire/show.ts';
import type { TableEvents } from '../events.ts';
import { catchAndLog } from '../problem.ts';
import { type Saved, saved } from '../store/records/saved.ts';
import type { Database } from '../store/sqlite/database.ts';

const MINUTE_MS = 60_000;

const placement = z.strictObject({ place: z.enum([...PLACES, 'off']), size: z.number().min(0.5).max(2) });
const share = z.number().min(0).max(1);
const cameras = z.array(
  z.strictObject({ x: share, y: share, width: share, height: share, seat: z.string().nullable() }),
);
const switches = { volume: z.number().min(0).max(1), calm: z.boolean(), hidden: z.boolean(), paused: z.boolean() };

const savedShow = z.object({
  ...switches,
  layout: z.record(z.enum(PARTS), placement),
  cameras: cameras.default([]),
  breakUntil: z.number().nullable(),
});

/** `PATCH /api/show`. */
export const showPatch = z
  .strictObject({
    ...switches,
    layout: z.partialRecord(z.enum(PARTS), placement.partial()),
    cameras,
    breakMinutes: z.number().positive().max(600).nullable(),
  })
  .partial();

export function changeFor({ layout, breakMinutes, ...rest }: z.infer<typeof showPatch>, show: Show): Partial<Show> {
  const change: Partial<Show> = rest;
  if (layout) {
    change.layout = { ...show.layout };
    for (const part of PARTS) change.layout[part] = { ...show.layout[part], ...layout[part] };
  }
  if (breakMinutes !== undefined) change.breakUntil = breakMinutes && Date.now() + breakMinutes * MINUTE_MS;
  return change;
}

/** All of the show but the vote and the end card outlasts a restart, so that a crash lifts no pause. */
export class ShowState {
  value: Show;
  private readonly saved: Saved<z.infer<typeof savedShow>>;

  constructor(
    database: Database,
    private readonly events: TableEvents,
  ) {
    this.saved = saved(database, 'show', savedShow, savedShow.parse(DEFAULT_SHOW));
    const { breakUntil, ...rest } = this.saved.get();
    this.value = { ...DEFAULT_SHOW, ...rest, breakUntil: breakUntil && breakUntil > Date.now() ? breakUntil : null };
  }

  change(change: Partial<Show>): void {
    const before = this.value;
    this.value = { ...before, ...change };
    this.events.emit('show', before);
    // A pause must work on a full disk too.
    catchAndLog(() => this.save());
  }

  private save(): void {
    const next = savedShow.parse(this.value);
    if (!dequal(next, this.saved.get())) this.saved.set(next);
  }
}
