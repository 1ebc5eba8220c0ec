import { type Audience, EVERYONE, GM, tell } from '../../engine/audience.ts';
import { play, preview } from '../../engine/play.ts';
import type { Refused } from '../../engine/refusal.ts';
import type { Preview } from '../../engine/screen/odds.ts';
import { failureOf, harmlessly, Problem } from '../problem.ts';
import { entryFor, type Receipt, type StoredEntry } from '../store/log.ts';
import type { Draft } from './campaign.ts';
import { cueFor } from './director.ts';
import { entryAs, opensSession } from './entries.ts';
import { digest } from './keys.ts';
import type { Answer, Sender } from './live-table.ts';
import { Rate } from './rate.ts';
import type { Table } from './table.ts';

function holdTo(rate: Rate, what: string, { seat }: Sender): void {
  if (seat === undefined || rate.allows(seat)) return;
  const limit = `${rate.most} ${what} in ${rate.windowMs / 1000} seconds`;
  throw new Problem(429, 'too-fast', `Too fast: a seat may send ${limit}. Wait a moment.`);
}

/** Store, then tell. Nothing in here waits, so commands run one at a time. */
export class Commands {
  private readonly commandRate = new Rate(10, 5000);
  private readonly previewRate = new Rate(200, 5000);

  constructor(private readonly table: Table) {}

  /** Never throws. `request` is the sender's key and their id for this command. */
  run(sender: Sender, text: string, request?: { key: string; id: string }): Answer {
    try {
      const receipt = request && { request: digest(JSON.stringify([request.key, request.id])), text: digest(text) };
      return (receipt && this.repeated(sender, receipt)) ?? this.fresh(sender, text, receipt);
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  preview(sender: Sender, text: string): Preview | Refused {
    holdTo(this.previewRate, 'previews', sender);
    return preview(this.table.campaign.sitting, { text, caller: sender.caller });
  }

  /** A test roll, which takes its turn on the stage and is not stored. */
  rehearse(): void {
    const { campaign, director, game, options, room } = this.table;
    const text = `roll ${game.usualDice} "Test roll"`;
    const played = play(campaign.sitting, { text, caller: GM, seq: campaign.seq + 1, random: options.random });
    if (!played.ok || played.kind !== 'entry') throw new Error(`"${text}" made no entry.`);
    const entry = { seq: campaign.seq, at: Date.now(), ...tell(played.told, EVERYONE) };
    const cue = cueFor(director.cue(played.told, game.moments), played.told, EVERYONE, false);
    room.screens.tell({ type: 'rehearsal', entry, cue });
  }

  private repeated(sender: Sender, receipt: Receipt): Answer | undefined {
    const first = entryFor(this.table.store.database, receipt.request);
    if (!first) return undefined;
    if (first.text === receipt.text) return this.answer(first.entry, sender);
    throw new Problem(409, 'id-reused', 'That id was used for another command. Give each command an id of its own.');
  }

  private fresh(sender: Sender, text: string, receipt: Receipt | undefined): Answer {
    holdTo(this.commandRate, 'commands', sender);
    const { campaign, options } = this.table;
    const { seq, sitting } = campaign;
    const played = play(sitting, { text, caller: sender.caller, seq: seq + 1, random: options.random });
    if (!played.ok) return played;
    if (played.kind === 'report') {
      return { ok: true, report: true, seq, at: Date.now(), summary: played.text, rolls: [], beats: [] };
    }
    const draft =
      played.kind === 'entry'
        ? campaign.draft(played.told, played.changed ? played.state : undefined)
        : campaign.draftTakingBack(played.kind);
    this.enter(draft, sender, receipt);
    return this.answer(draft.entry, sender);
  }

  private enter(draft: Draft, sender: Sender, receipt: Receipt | undefined): void {
    const { table } = this;
    const { campaign, director, room, seats, store } = table;
    const before = campaign.view(EVERYONE);
    // A state that the GM's page could not show is refused, since undo is on that page.
    if (room.gmScreens().length > 0) draft.present.view(GM);
    const moved = seats.following(draft.present.sitting.state.characters, sender.seat);
    campaign.commit(draft, receipt, () => {
      for (const seat of moved) store.seats.save(seat);
    });

    // It is on disk: whatever goes wrong from here on, the command was accepted.
    harmlessly(() => {
      if (moved.length > 0) seats.read();
      const cue = director.cue(draft.entry.told, table.game.moments);
      director.atReveal(cue, { entry: entryAs(draft.entry, EVERYONE), before, after: campaign.view(EVERYONE), sender });
      room.tellEntry(draft.entry, cue, sender);
      if (table.show.endCard && opensSession(draft.entry.told)) table.changeShow({ endCard: null });
    });
  }

  private answer(entry: StoredEntry, { caller, seat }: Sender): Answer {
    // The command may have given its seat a character.
    const audience: Audience = seat === undefined ? caller : this.table.audienceOf({ role: 'seat', seat });
    return { ok: true, ...entryAs(entry, audience) };
  }
}
