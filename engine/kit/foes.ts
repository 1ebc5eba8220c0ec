import type { Table, ViewContext } from '../play/game.ts';
import type { Foe } from '../play/state.ts';

/** A foe's numbers are the GM's own until it is on stream and the GM shows them, or the table's settings do. */
export const hasPublicNumbers = ({ seen, numbersShown }: Foe, { rules }: Pick<Table, 'rules'>): boolean =>
  seen === 'revealed' && (numbersShown === true || rules.settings.showFoesNumbers);

export const maySeeNumbers = (foe: Foe, context: ViewContext): boolean =>
  context.audience.role === 'gm' || hasPublicNumbers(foe, context);
