import { type Audience, EVERYONE, GM, tell } from '../../engine/play/audience.ts';
import { play, preview } from '../../engine/play/play.ts';
import type { Refused } from '../../engine/play/refusal.ts';
import type { CommandInput } from '../../engine/screen/move.ts';
import type { Preview } from '../../engine/screen/odds.ts';
import { moveFrom } from '../../engine/secrets/answers.ts';
import { disclosureWarning } from '../../engine/secrets/warning.ts';
import { type Entry, type TableView, WOULD_DISCLOSE } from '../../wire/messages.ts';
import type { Draft } from '../campaigns/campaign.ts';
import { entryAs, opensSession, senderName } from '../campaigns/entries.ts';
import { catchAndLog, failureOf, Problem } from '../problem.ts';
import { cuesOf } from '../show/scheduler.ts';
import { entryFor, type Receipt } from '../store/records/log.ts';
import { digest } from './keys.ts';
import type { LiveTable } from './live-table.ts';
import type { Answer, Sender } from './outlet.ts';
import { Rate } from './rate.ts';

/** What comes with a command over HTTP. */
interface Request {
  /** The sender's key, and their id for this command. */
  key?: string;
  id?: string | null;
  /** Refuses a command that could make a secret public, with the warning, so that a page can ask its user. */
  askFirst?: boolean;
  /** Gets a new entry as soon as it is on disk, so that its sender need not wait until every screen has been told. */
  stored?(entry: Entry): void;
}

function holdTo(rate: Rate, what: string, { seat }: Sender): void {
  if (seat === undefined || rate.allows(seat)) return;
  const limit = `${rate.most} ${what} in ${rate.windowMs / 1000} seconds`;
  throw new Problem(429, 'too-fast', `Too fast: a seat may send ${limit}. Wait a moment.`);
}

/** Store, then tell. Nothing in here waits, so commands run one at a time. */
export class Commands {
  private readonly commandRate = new Rate(10, 5000);
  private readonly previewRate = new Rate(200, 5000);

  constructor(private readonly table: LiveTable) {}

  /** Never throws. */
  run(sender: Sender, input: CommandInput, request: Request = {}): Answer {
    const { key, id } = request;
    try {
      const receipt = id
        ? {
            request: digest(JSON.stringify([key, id])),
            text: digest('text' in input ? input.text : JSON.stringify(input.move)),
          }
        : undefined;
      return receipt ? this.onceOnly(sender, input, receipt, request) : this.fresh(sender, input, undefined, request);
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  preview(sender: Sender, input: CommandInput): Preview | Refused {
    holdTo(this.previewRate, 'previews', sender);
    const { table } = this.table.campaign;
    const read = moveFrom(table, input, sender.caller);
    return 'move' in read ? preview(table, { ...read, caller: sender.caller }) : read;
  }

  /** A test roll, which takes its turn on the stage and is not stored. */
  rehearse(): void {
    const { campaign, scheduler, game, options, screens } = this.table;
    const move = { name: 'roll', args: { expression: game.usualDice, label: 'Test roll' } };
    const played = play(campaign.table, { move, caller: GM, seq: campaign.seq + 1, random: options.random });
    if (!played.ok || played.kind !== 'entry') throw new Error('The test roll made no entry.');
    const entry = { seq: campaign.seq, at: Date.now(), ...tell(played.told, EVERYONE) };
    const cue = cuesOf(scheduler.cue(played.told, game.moments), played.told)(EVERYONE, false);
    screens.tell({ type: 'rehearsal', entry, cue });
  }

  /** The log takes no id twice, so an id is looked up only when its command has not been stored. */
  private onceOnly(sender: Sender, input: CommandInput, receipt: Receipt, request: Request): Answer {
    let answer: Answer;
    try {
      answer = this.fresh(sender, input, receipt, request);
    } catch (thrown) {
      return this.repeated(sender, receipt) ?? failureOf(thrown);
    }
    return answer.ok && !answer.report ? answer : (this.repeated(sender, receipt) ?? answer);
  }

  private repeated(sender: Sender, receipt: Receipt): Answer | undefined {
    const first = entryFor(this.table.store.database, receipt.request);
    if (!first) return undefined;
    if (first.text === receipt.text) return { ok: true, ...entryAs(first.entry, this.audienceOf(sender)) };
    throw new Problem(409, 'id-reused', 'That id was used for another command. Give each command an id of its own.');
  }

  private fresh(
    sender: Sender,
    input: CommandInput,
    receipt: Receipt | undefined,
    { askFirst, stored }: Request,
  ): Answer {
    holdTo(this.commandRate, 'commands', sender);
    const { campaign, options, show } = this.table;
    if (show.paused && sender.caller.role === 'seat') {
      throw new Problem(409, 'paused', 'The game is paused. Nothing can be played until the GM resumes it.');
    }
    const { seq, table } = campaign;
    const read = moveFrom(table, input, sender.caller);
    if (!('move' in read)) return read;
    const { move } = read;
    const warning = askFirst && disclosureWarning(table, { move, caller: sender.caller });
    if (warning) throw new Problem(409, WOULD_DISCLOSE, warning);
    const played = play(table, { move, caller: sender.caller, seq: seq + 1, random: options.random });
    if (!played.ok) return played;
    if (played.kind === 'report') {
      return { ok: true, report: true, seq, at: Date.now(), summary: played.text, rolls: [], beats: [] };
    }
    const before = campaign.view(EVERYONE);
    const by = senderName(sender.caller, before);
    const draft =
      played.kind === 'entry'
        ? campaign.draft(by, played.told, played.changed ? played.state : undefined)
        : campaign.draftTakingBack(by, played.kind);
    this.store(draft, sender, receipt);
    const entry = draft.telling(this.audienceOf(sender));
    catchAndLog(() => stored?.(entry));
    catchAndLog(() => this.tellTable(draft, before, sender));
    return { ok: true, ...entry };
  }

  private store(draft: Draft, sender: Sender, receipt: Receipt | undefined): void {
    const { campaign, screens, seats, store } = this.table;
    // A state that the GM's page could not show is refused, since undo is on that page.
    if (screens.ofGm().length > 0) draft.present.view(GM);
    const moved = seats.following(draft.present.table.state.characters, sender.seat);
    campaign.commit(draft, receipt, () => {
      for (const seat of moved) store.seats.save(seat);
    });
    // It is on disk: whatever goes wrong from here on, the command was accepted.
    if (moved.length > 0) catchAndLog(() => seats.read());
  }

  private tellTable({ entry: stored, telling }: Draft, before: TableView, sender: Sender): void {
    const { table } = this;
    const { told } = stored;
    const cue = table.scheduler.enter(told, { entry: telling(EVERYONE), before, after: table.view(EVERYONE), sender });
    table.updates.tellEntry(stored, cuesOf(cue, told), sender);
    table.emit('entry', telling(EVERYONE));
    if (table.show.endCard && opensSession(told)) table.changeShow({ endCard: null });
  }

  /** The command may have given its seat a character. */
  private audienceOf({ caller, seat }: Sender): Audience {
    return seat === undefined ? caller : this.table.audienceOf({ role: 'seat', seat });
  }
}
