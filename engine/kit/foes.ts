import type { Table, ViewContext } from '../play/game.ts';
import type { Foe } from '../play/state.ts';
import type { Plate } from '../screen/view.ts';

/** A foe's numbers are the GM's own until it is on stream and the GM shows them, or the table's settings do. */
export const hasPublicNumbers = ({ seen, numbersShown }: Foe, { rules }: Pick<Table, 'rules'>): boolean =>
  seen === 'revealed' && (numbersShown === true || rules.settings.showFoesNumbers);

export const maySeeNumbers = (foe: Foe, context: ViewContext): boolean =>
  context.audience.role === 'gm' || hasPublicNumbers(foe, context);

/** A word for how hurt a foe is. `lost` is the share that it has taken of what would finish it. */
export function healthOf(lost: number): Plate['health'] {
  if (lost <= 0) return { text: 'Unhurt', tone: 'muted' };
  if (lost < 0.5) return { text: 'Hurt', tone: 'ink' };
  return { text: lost < 0.8 ? 'Badly hurt' : 'Near its end', tone: 'bad' };
}
