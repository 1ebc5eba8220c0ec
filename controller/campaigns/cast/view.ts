import { type Audience, maySee } from '../../../engine/play/audience.ts';
import type { View } from '../../../engine/screen/view.ts';
import type { Cast, CastMember } from '../../../wire/cast.ts';
import { type CastRecord, GM_ID } from '../../store/records/cast-and-theme.ts';

/** The GM, and those whose plates are in this view. */
export function castIn({ characters, foes }: View, audience: Audience, records: readonly CastRecord[]): Cast {
  const plates = new Map([...characters, ...foes].map((plate) => [plate.id, plate]));
  const cast: Cast = {};
  for (const { id, player, pronouns, portrait, lastWords } of records) {
    const plate = plates.get(id);
    // Under Hide secrets, a hidden foe still has a blank plate.
    const isShown = plate ? !plate.secret || maySee(audience, []) : id === GM_ID;
    const saysLastWords = plate?.condition === 'gone' || maySee(audience, [id]);
    const member: CastMember = {
      ...(player && { player }),
      ...(pronouns && { pronouns }),
      ...(portrait && { portrait }),
      ...(lastWords && saysLastWords && { lastWords }),
    };
    if (isShown && Object.keys(member).length > 0) cast[id] = member;
  }
  return cast;
}
