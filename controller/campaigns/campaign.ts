import type { ZodType } from 'zod';
import { type Audience, EVERYONE, type Told, tell } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import type { TableState } from '../../engine/play/state.ts';
import type { GmStatus } from '../../wire/gm-status.ts';
import type { TableView } from '../../wire/messages.ts';
import { Problem } from '../problem.ts';
import type { CampaignRecord, EditedRules } from '../store/records/campaigns.ts';
import { History } from '../store/records/history.ts';
import { Log, type Receipt, type StoredEntry } from '../store/records/log.ts';
import type { Store } from '../store/store.ts';
import { changesBetween, opensSession, type Telling, tellingOf, toldOfTakingBack } from './entries.ts';
import { gameCalled } from './games.ts';
import { storedRules } from './stored-rules.ts';
import { Present } from './view-cache.ts';

/** An entry that is ready to be written. */
export interface Draft {
  entry: StoredEntry;
  telling: Telling;
  present: Present;
  step: number;
}

const publicSummary = (entry?: StoredEntry): string | null => (entry ? tell(entry.told, EVERYONE).summary : null);

/** An open campaign. What it holds in memory changes only after the disk has. */
export class Campaign {
  readonly log: Log;
  readonly history: History;
  seq: number;
  /** Which of the kept states is the present one. */
  step: number;
  private readonly schema: ZodType<TableState>;
  /** One object until a rename, so that views share it and its JSON. */
  private heading: TableView['campaign'];
  private present: Present;
  private summaries: Pick<GmStatus, 'undo' | 'redo'> | undefined;

  constructor(
    private readonly store: Store,
    readonly record: CampaignRecord,
  ) {
    this.log = new Log(store.database, record.id);
    this.history = new History(store.database, record.id);
    this.heading = { id: record.uid, name: record.name };
    this.seq = this.log.lastSeq();
    this.step = this.history.present();
    const game = gameCalled(record.game);
    this.schema = game.state;
    this.present = new Present({ game, state: this.stateAt(this.step), rules: storedRules(game, record.rules) });
  }

  get table(): Table {
    return this.present.table;
  }

  view(audience: Audience): TableView {
    const { seq, heading: campaign } = this;
    // Named one by one, since a spread is slow and a command makes a view for each seat.
    const { game, theme, dread, values, characters, foes, prompts, board, panels } = this.present.view(audience);
    return { seq, campaign, you: audience, game, theme, dread, values, characters, foes, prompts, board, panels };
  }

  /** `state` is left out by an entry that changes nothing, which undo passes over. */
  draft(by: string, told: Told[], state?: TableState): Draft {
    if (!state) return this.drafted({ by, told }, this.present, this.step);
    // A state that could not be read back would shut the campaign for good.
    this.schema.parse(state);
    return this.drafted({ by, told }, this.present.with({ state }), this.step + 1);
  }

  draftTakingBack(by: string, kind: 'undo' | 'redo'): Draft {
    const taken = this.nextTo(kind);
    if (!taken) throw new Problem(409, `nothing-to-${kind}`, `There is nothing to ${kind}.`);
    const step = this.step + (kind === 'undo' ? -1 : 1);
    const entry =
      kind === 'undo'
        ? { told: toldOfTakingBack('Undone', taken), undoes: taken.seq }
        : { told: toldOfTakingBack('Redone', taken), redoes: taken.seq };
    return this.drafted({ by, ...entry }, this.present.with({ state: this.stateAt(step) }), step);
  }

  /** `alongside` writes in the same transaction. */
  commit({ entry, telling, present, step }: Draft, receipt: Receipt | undefined, alongside: () => void): void {
    const takesBack = entry.undoes ?? entry.redoes;
    this.store.database.transaction(() => {
      this.log.append(entry, receipt);
      alongside();
      if (takesBack) this.history.moveTo(step);
      else if (step !== this.step) {
        if (this.undoAndRedo().redo !== null) this.history.dropUndone();
        this.history.push({ step, seq: entry.seq, state: present.table.state });
      }
    });
    if (step !== this.step) this.summaries = takesBack ? undefined : { undo: telling(EVERYONE).summary, redo: null };
    this.seq = entry.seq;
    this.step = step;
    this.present = present;
  }

  /** What each would take, as the stream was told it, since the GM's page may be on stream. */
  undoAndRedo(): Pick<GmStatus, 'undo' | 'redo'> {
    this.summaries ??= { undo: publicSummary(this.nextTo('undo')), redo: publicSummary(this.nextTo('redo')) };
    return this.summaries;
  }

  rename(name: string): void {
    this.record.name = name;
    this.heading = { ...this.heading, name };
  }

  setRules(rules: EditedRules): void {
    const present = this.present.with({ rules: storedRules(this.table.game, rules) });
    this.store.campaigns.setRules(this.record.id, rules);
    this.record.rules = rules;
    this.present = present;
  }

  private nextTo(kind: 'undo' | 'redo'): StoredEntry | undefined {
    const seq = this.history.seqInto(this.step + (kind === 'redo' ? 1 : 0));
    return seq === undefined ? undefined : this.log.at(seq);
  }

  private drafted(entry: Omit<StoredEntry, 'seq' | 'at'>, present: Present, step: number): Draft {
    // A game session opens with every value, so that its recap need not read what came before.
    const before = opensSession(entry.told) ? undefined : this.present.view(EVERYONE);
    const changes = changesBetween(before, present.view(EVERYONE));
    const stored = { seq: this.seq + 1, at: Date.now(), ...entry, changes };
    return { entry: stored, telling: tellingOf(stored), present, step };
  }

  private stateAt(step: number): TableState {
    const read = this.schema.safeParse(this.history.at(step)?.state);
    if (read.success) return read.data;
    const place = read.error.issues[0]?.path.join('.');
    throw new Problem(
      409,
      'unreadable-state',
      `The campaign "${this.record.name}" holds a state that this Doomcast cannot read (at ${place || 'its top'}), and has been left untouched. Update Doomcast, or go back to a backup.`,
    );
  }
}
