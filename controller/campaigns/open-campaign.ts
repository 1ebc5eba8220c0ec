import { GAMES } from '../../engine/games/index.ts';
import { GM } from '../../engine/play/audience.ts';
import { Problem } from '../problem.ts';
import type { Store } from '../store/store.ts';
import { Campaign } from './campaign.ts';
import { unreadableRules } from './stored-rules.ts';

/** A campaign, and why those that were tried before it would not open. */
export interface Opened {
  campaign: Campaign;
  passedOver?: string[];
}

/** Whatever is wrong with this one campaign comes as `unreadable-state`, so that it need not stop the others. */
export function openCampaign(store: Store, id: number): Campaign {
  const heading = store.campaigns.list().find((each) => each.id === id);
  const unreadable = (why: string): Problem =>
    new Problem(
      409,
      'unreadable-state',
      `The campaign "${heading?.name}" ${why}, and has been left untouched. Update Doomcast, or go back to a backup.`,
    );
  try {
    const record = store.campaigns.get(id);
    if (!record) throw new Problem(404, 'unknown-campaign', 'There is no such campaign.');
    if (!Object.hasOwn(GAMES, record.game)) throw unreadable(`is of a game that this Doomcast lacks (${record.game})`);
    const campaign = new Campaign(store, record);
    // One that the GM's page could not show must not go live, since the way to switch back is on that page.
    campaign.view(GM);
    return campaign;
  } catch (thrown) {
    if (thrown instanceof Problem) throw thrown;
    console.error(thrown);
    throw unreadable('holds something that this Doomcast cannot read');
  }
}

/** What the GM should be told about it. */
export function problemWith({ campaign: { record, table }, passedOver = [] }: Opened): string | null {
  const unread = unreadableRules(table.game, record.rules).map(
    (label) => `What this campaign has stored for "${label}" cannot be read, so Doomcast's own is in use.`,
  );
  return [...passedOver, ...unread].join(' ') || null;
}
