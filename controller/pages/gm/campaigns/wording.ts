import { plural } from '../../../../engine/text.ts';
import type { CampaignSummary } from '../../../../wire/campaigns.ts';
import { dateAndTime } from '../../controls/dates.ts';

/** Numbers the campaigns that share a name, as they do when one export is imported twice. */
export function uniqueName(campaign: CampaignSummary, all: CampaignSummary[]): string {
  const namesakes = all.filter(({ name }) => name === campaign.name);
  return namesakes.length > 1 ? `${campaign.name} (${namesakes.indexOf(campaign) + 1})` : campaign.name;
}

export const describeParty = ({ party }: CampaignSummary): string =>
  party ? party.join(', ') || 'No characters' : 'This Doomcast cannot open it';

export function describePlay({ entries, playedAt, scenes }: CampaignSummary): string {
  const prepared = scenes > 0 ? `. ${plural(scenes, 'scene')} on the run sheet` : '';
  if (playedAt === null) return `Not played yet${prepared}`;
  return `${entries.toLocaleString()} ${entries === 1 ? 'entry' : 'entries'}, last played ${dateAndTime(playedAt)}${prepared}`;
}
