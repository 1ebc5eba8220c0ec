import type { TableRules } from '../../../../wire/rules.ts';
import { ListRows } from '../lists/list-input.tsx';
import type { Row } from './rows-editor.tsx';

type Editor = TableRules['content'][number]['editor'];

const asText = (cell: unknown): string =>
  typeof cell === 'object' && cell ? JSON.stringify(cell) : String(cell ?? '');

/** Content as it would be saved. Of a file, such as a set of cards, it lists the names in each part. */
export function ContentPreview({ editor, value }: { editor: Editor; value: unknown }) {
  if (typeof value !== 'object' || value === null) return null;
  if (editor.kind === 'file') {
    return Object.entries(value).map(([key, part]) => (
      <p key={key}>
        <b>{key}</b> {typeof part === 'object' && part ? Object.keys(part).join(' · ') : asText(part)}
      </p>
    ));
  }
  if (!Array.isArray(value)) return null;
  if (editor.kind === 'lines') return <ListRows rows={value} />;
  return (
    <table>
      <thead>
        <tr>
          {editor.columns.map(({ key, label }) => (
            <th key={key}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(value as Row[]).map((row, at) => (
          <tr key={at}>
            {editor.columns.map(({ key }) => (
              <td key={key}>{asText(row[key])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
