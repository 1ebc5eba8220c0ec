import type { Told } from '../../engine/play/audience.ts';
import type { CampaignRecord } from '../store/records/campaigns.ts';
import type { Store } from '../store/store.ts';
import { mustBe } from './faults.ts';
import { mustHaveRoom } from './room.ts';

/** The rules cannot see the media folder, so a handout's picture is checked before its entry is stored. */
export function mustHavePictures(store: Store, campaign: CampaignRecord, told: readonly Told[]): void {
  for (const { beat } of told) {
    const picture = beat.kind === 'note' && beat.handout?.picture;
    if (!picture) continue;
    mustBe('picture', store.media.kindOf(picture));
    mustHaveRoom(store, campaign, { picture });
  }
}
