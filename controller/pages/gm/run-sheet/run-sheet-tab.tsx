import type { TableView } from '../../../../wire/messages.ts';

export function RunSheetTab(_: { table: TableView }) {
  return null;
}
