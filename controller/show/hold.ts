import { z } from 'zod';
import type { Audience } from '../../engine/play/audience.ts';
import type { TableState } from '../../engine/play/state.ts';
import type { TableView } from '../../wire/messages.ts';
import type { Show } from '../../wire/show.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { catchAndLog } from '../problem.ts';
import type { StoredEntry } from '../store/records/entry.ts';
import { type Saved, saved } from '../store/records/saved.ts';
import type { Database } from '../store/sqlite/database.ts';
import type { ShowState } from './show.ts';

/** The table just before the first held entry. */
interface Before {
  seq: number;
  state: TableState;
}

const savedHold = z
  .object({
    campaign: z.string(),
    before: z.object({ seq: z.int(), state: z.unknown() }).nullable(),
  })
  .nullable();

/** What the GM is holding back: a roll, and every entry since, as each of those would give it away. It outlasts a restart. */
export class Hold {
  private before: Before | null = null;
  private readonly saved: Saved<z.infer<typeof savedHold>>;

  constructor(
    database: Database,
    private readonly campaigns: Campaigns,
    private readonly showState: ShowState,
  ) {
    this.saved = saved(database, 'hold', savedHold, null);
    const kept = this.saved.get();
    const { record, table, seq } = campaigns.live;
    if (kept?.campaign !== record.uid) return;
    const state = table.game.state.safeParse(kept.before?.state).data;
    if (kept.before && state && kept.before.seq < seq) this.start({ seq: kept.before.seq, state });
    else this.arm();
  }

  /** The last entry that is not held, or undefined while none is. */
  get after(): number | undefined {
    return this.before?.seq;
  }

  /** The last entry that a recap, a journal or a replay may tell of. */
  get upTo(): number {
    return this.after ?? this.campaigns.live.seq;
  }

  get entries(): StoredEntry[] {
    const { log, seq } = this.campaigns.live;
    return this.before ? log.range(this.before.seq + 1, seq) : [];
  }

  /** The table as this audience may be shown it: without what is held. */
  view(audience: Audience): TableView {
    const { live } = this.campaigns;
    return this.before ? live.viewAt(this.before, audience) : live.view(audience);
  }

  /** The next roll will be held. */
  arm(): void {
    this.change('next', null);
  }

  start(before: Before): void {
    this.change('held', before);
  }

  end(): void {
    if (this.showState.value.hold) this.change(null, null);
  }

  private change(hold: Show['hold'], before: Before | null): void {
    this.before = before;
    catchAndLog(() => this.saved.set(hold && { campaign: this.campaigns.live.record.uid, before }));
    this.showState.change({ hold });
  }
}
