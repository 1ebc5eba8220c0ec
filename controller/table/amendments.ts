import type { Random } from '../../engine/dice/random.ts';
import { type AmendmentAsked, amendIn } from '../../engine/language/amending.ts';
import type { Caller } from '../../engine/play/audience.ts';
import type { CommandInput } from '../../engine/screen/move.ts';
import { WOULD_DISCLOSE } from '../../wire/messages.ts';
import { Amending } from '../campaigns/amending/amending.ts';
import { entryOf } from '../campaigns/amending/amendment.ts';
import { warningOf } from '../campaigns/amending/preview.ts';
import { isAside, seqMeant } from '../campaigns/amending/stretch.ts';
import type { Campaign, PendingEntry } from '../campaigns/campaign.ts';
import { senderName, storedSender } from '../campaigns/entries.ts';
import { mustBeImportable } from '../campaigns/files/entries.ts';
import { Problem } from '../problem.ts';
import type { Hold } from '../show/hold.ts';
import { atOnce, type Work } from '../slices.ts';

/** Gives nothing for any other command, and for a seat, which is refused these as it is any GM's command. */
export function amendmentIn({ table }: Campaign, input: CommandInput, caller: Caller): AmendmentAsked | undefined {
  if (caller.role !== 'gm') return undefined;
  const asked = amendIn(table.game, input);
  // In chat, "undo 3" may well mean three times, and the answer could quote a secret.
  if (asked && caller.chat)
    throw new Problem(400, 'secret-in-chat', 'One entry is amended, or undone alone, from the log on your page.');
  return asked;
}

export function amendingOf(campaign: Campaign, hold: Hold, seq: number, caller: Caller): Work<Amending> {
  const meant = seqMeant(campaign, seq);
  if (hold.after !== undefined && !isAside(campaign.log.at(meant)))
    throw new Problem(409, 'held', 'A roll is held. Release it first, or take it back with Undo.');
  return Amending.of(campaign, meant, caller);
}

export function pendingAmendment(
  campaign: Campaign,
  amending: Amending,
  { parts }: AmendmentAsked,
  { caller, random, askFirst }: { caller: Caller; random: Random; askFirst?: boolean },
): PendingEntry {
  const outcome = atOnce(amending.outcome(parts, random));
  const warning = askFirst && warningOf(campaign.table, outcome);
  if (warning) throw new Problem(409, WOULD_DISCLOSE, warning);
  const move = { name: outcome.amended ? 'amend' : 'undo', args: { seq: outcome.target.seq } };
  const entry = { by: senderName(caller), move, sender: storedSender(caller), ...entryOf(campaign.table, outcome) };
  const pending = campaign.prepare(entry, isAside(outcome.target.entry) ? undefined : outcome.state);
  mustBeImportable(pending.entry);
  return pending;
}
