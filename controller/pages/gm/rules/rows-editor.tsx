import { useState } from 'preact/hooks';
import type { TableRules } from '../../../../wire/rules.ts';
import './rows-editor.css';

export type Row = Record<string, unknown>;

interface Props {
  columns: Extract<TableRules['content'][number]['editor'], { kind: 'rows' }>['columns'];
  rows: Row[];
  onChange: (rows: Row[]) => void;
  /** A whole table was pasted into a cell. */
  onPasteTable: (text: string) => void;
}

/** A table to edit. What a row holds beyond its columns is kept. */
export function RowsEditor({ columns, rows, onChange, onPasteTable }: Props) {
  const blank = Object.fromEntries(columns.map(({ key, kind }) => [key, kind === 'number' ? null : '']));
  const [opened] = useState(rows);
  const widthOf = (key: string): number => Math.max(12, ...opened.map((row) => String(row[key] ?? '').length)) ** 0.75;
  const read = (input: HTMLInputElement): unknown => {
    if (input.type === 'text') return input.value;
    return input.value ? input.valueAsNumber : null;
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if ((text.match(/^\s*\d/gm)?.length ?? 0) < 2) return;
    event.preventDefault();
    onPasteTable(text.replace(/\r\n?/g, '\n'));
  };
  return (
    <>
      <table class="content-rows" onPaste={paste}>
        <thead>
          <tr>
            {columns.map(({ key, label, kind }) => (
              <th key={key} style={{ width: kind === 'number' ? '1%' : `${widthOf(key)}em` }}>
                {label}
              </th>
            ))}
            <td class="fit" />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {columns.map(({ key, label, kind }) => {
                const cell = {
                  'aria-label': `${label}, row ${at + 1}`,
                  value: String(row[key] ?? ''),
                  onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
                    onChange(rows.map((each) => (each === row ? { ...row, [key]: read(currentTarget) } : each))),
                };
                return (
                  <td key={key}>
                    {kind === 'number' ? <input type="number" {...cell} /> : <input type="text" {...cell} />}
                  </td>
                );
              })}
              <td>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove row ${at + 1}`}
                  onClick={() => onChange(rows.filter((each) => each !== row))}
                >
                  ✕
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={() => onChange([...rows, blank])}>
        Add a row
      </button>
    </>
  );
}
