import type { Plate } from '../../../engine/screen/view.ts';
import { dotted } from '../../../engine/text.ts';
import type { CastMember } from '../../../wire/cast.ts';

type Drawn = 'id' | 'name' | 'status' | 'condition' | 'wounded' | 'health' | 'badge' | 'widgets' | 'turn' | 'waiting';

/** What the overlay draws or says of a character, a foe or the GM. */
export type Nameplate = Pick<Plate, Drawn | 'stance' | 'temptation'> & Omit<CastMember, 'lastWords'>;

export function nameplateOf(plate: Plate, { player, pronouns, portrait }: CastMember = {}): Nameplate {
  const { id, name, status, condition, wounded, health, stance, badge, widgets, turn, waiting, temptation } = plate;
  const cast = { player, pronouns, portrait };
  return { id, name, status, condition, wounded, health, stance, badge, widgets, turn, waiting, temptation, ...cast };
}

const GM_TITLE = 'Game Master';

/** The GM plays nobody, so their own name comes first. */
export const gmNameplateOf = ({ player, pronouns, portrait }: CastMember = {}): Nameplate => ({
  id: 'gm',
  name: player ?? GM_TITLE,
  player: player && GM_TITLE,
  pronouns,
  portrait,
  widgets: [],
});

export const bylineOf = ({ player, pronouns }: Nameplate): string => dotted(player, pronouns);
