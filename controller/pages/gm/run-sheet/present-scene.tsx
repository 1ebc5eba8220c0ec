import type { TableView } from '../../../../wire/messages.ts';

export function PresentScene(_: { table: TableView }) {
  return null;
}
