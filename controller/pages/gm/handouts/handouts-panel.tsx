import type { TableView } from '../../../../wire/messages.ts';

export function HandoutsPanel(_: { table: TableView }) {
  return null;
}
