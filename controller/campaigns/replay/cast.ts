import { EVERYONE } from '../../../engine/play/audience.ts';
import { whoIs } from '../../../engine/play/cast.ts';
import type { View } from '../../../engine/screen/view.ts';
import type { Cast } from '../../../wire/cast.ts';
import type { CastRecord } from '../../store/records/cast-and-theme.ts';
import type { Campaign } from '../campaign.ts';
import { castIn } from '../cast/view.ts';

/**
 * Gives the cast of an earlier view. The records are today's, so of whoever is still at the table it has only what the
 * stream may see today: someone who died may have been brought back since, and written other last words.
 */
export function earlierCast({ record, table }: Campaign, onStreamNow: Cast): (view: View) => Cast {
  const records = record.cast.map(
    (each): CastRecord =>
      whoIs(table.state, each.id) ? { id: each.id, name: each.name, ...onStreamNow[each.id] } : each,
  );
  return (view) => castIn({ ...view, foes: view.foes.filter(({ onStream }) => onStream) }, EVERYONE, records);
}
