import type { CampaignSummary } from '../../../../wire/campaigns.ts';
import { when } from '../../controls/dates.ts';

/** One export imported twice gives two campaigns that are alike in all else. */
export function called(campaign: CampaignSummary, all: CampaignSummary[]): string {
  const namesakes = all.filter(({ name }) => name === campaign.name);
  return namesakes.length > 1 ? `${campaign.name} (${namesakes.indexOf(campaign) + 1})` : campaign.name;
}

export const partyOf = ({ party }: CampaignSummary): string =>
  party ? party.join(', ') || 'No characters' : 'This Doomcast cannot open it';

export function playOf({ entries, playedAt }: CampaignSummary): string {
  if (playedAt === null) return 'Not played yet';
  return `${entries.toLocaleString()} ${entries === 1 ? 'entry' : 'entries'}, last played ${when(playedAt)}`;
}
