import type { Plate } from '../screen/view.ts';
import type { Chip, ListRow, Widget } from '../screen/widgets.ts';

/** A row of chips, or no widget if there are none. */
export const chipRow = (id: string, label: string, chips: (Chip | string)[]): Widget[] =>
  chips.length
    ? [{ kind: 'chips', id, label, chips: chips.map((chip) => (typeof chip === 'string' ? { text: chip } : chip)) }]
    : [];

/** A list, or no widget if it has no rows. */
export const rowList = (id: string, label: string, rows: ListRow[]): Widget[] =>
  rows.length ? [{ kind: 'list', id, label, rows }] : [];

/** What the GM sees beside the name of a hidden foe. */
export const HIDDEN_STATUS: Plate['status'] = { text: 'Hidden', tone: 'muted' };
