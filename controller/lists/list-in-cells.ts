import { inQuotes } from '../../engine/play/faults.ts';
import { fold } from '../../engine/text.ts';
import { type CellRow, cellRows, firstRows, isCommentRow, SEPARATORS } from './cells.ts';
import type { Notes } from './notes.ts';
import type { MarkedLine } from './numbered.ts';
import { rollIn } from './rolls.ts';

const OWN_HEADING = /^(?:(?:the)?houses?)?(?:acts?|answers?|options?|choices?)$/;
const HEADING = /^(?:#|no|number|roll|result|range|\d?d\d+|name|title|text|label|event|effect|description|notes?)$/;

/** Whether this is what a list's column is usually called. */
export const isHeading = (cell: string): boolean =>
  cell.length < 30 && [OWN_HEADING, HEADING].some((words) => words.test(fold(cell)));

const isNumbering = (cell: string): boolean => rollIn(cell) !== undefined || /^[-–*•◦▪\uf0b7]$/.test(cell);

const isNumbered = ({ cells, filled }: CellRow): boolean => filled > 1 && isNumbering(cells.find(Boolean) ?? '');

const isHeader = ({ cells }: CellRow): boolean => cells.filter(isHeading).length > 1;

/** Sentences have commas too, so it takes more than those to make a table. */
function isTable(rows: CellRow[], separator: string, isCsv: boolean): boolean {
  const isMost = (some: CellRow[]): boolean => some.length > 1 && some.length * 2 >= rows.length;
  if (rows.some(isHeader) || isMost(rows.filter(isNumbered))) return true;
  if (separator === '\t') return isMost(rows.filter(({ filled }) => filled > 1)) || rows.some(isNumbered);
  return (
    isCsv && rows.length > 0 && rows.every(({ cells }) => cells.length > 1 && cells.length === rows[0]?.cells.length)
  );
}

/** A cell with a line end in it, as a spreadsheet quotes it. */
const QUOTED_LINES = /^"(?:[^"\n]|""){0,2000}\n(?:[^"]|""){0,2000}"$/m;

function textColumns(body: CellRow[], header: CellRow | undefined, notes: Notes): number[] {
  const whole = body.some(({ filled }) => filled > 1) ? body.filter(({ filled }) => filled > 1) : body;
  const width = Math.max(0, ...whole.map(({ cells }) => cells.length));
  const sample = (at: number): string | undefined =>
    whole.map(({ cells }) => cells[at]).find((cell) => cell && !isNumbering(cell));
  const columns = [...Array(width).keys()].filter(sample);
  if (columns.length < 2) return columns;
  const own = columns.filter((at) => OWN_HEADING.test(fold(header?.cells[at] ?? '')));
  const options = [...new Set([...own, ...columns])].map((at): [string, string] => [
    String(at),
    `Only ${inQuotes(header?.cells[at] || `${sample(at)}`)}`,
  ]);
  const why = `This is a table with ${columns.length} columns of text, and a list has one.`;
  const all: [string, string] = ['all', 'Join them'];
  const answer =
    own.length === 1 ? notes.offer('column', why, [...options, all]) : notes.ask('column', why, [all, ...options]);
  return answer === 'all' ? columns : [Number(answer)];
}

/** The list in a spreadsheet's cells, if the text is from one. */
export function listInCells(text: string, isCsv: boolean, notes: Notes): MarkedLine[] | undefined {
  const separator = SEPARATORS.find((each) => isTable(firstRows(text, each), each, isCsv));
  if (!separator) {
    if (!isCsv && !QUOTED_LINES.test(text)) return undefined;
    return cellRows(text, '\t').map(({ line, text: cell }) => ({ line, text: cell }));
  }
  const all = cellRows(text, separator);
  const rows = all.filter((row) => !isCommentRow(row));
  const above = rows.slice(0, Math.max(0, rows.findIndex(isNumbered)));
  const header =
    rows.slice(0, 10).find(isHeader) ??
    above.findLast(({ filled }) => filled > 1) ??
    rows.slice(0, 1).find((row) => !isNumbered(row) && row.cells.some(isHeading));
  const body = rows.filter((row) => !header || (row.line > header.line && row.text !== header.text));
  const kept = new Set(body);
  notes.leftOut.push(...all.filter((row) => !kept.has(row)));
  const columns = textColumns(body, header, notes);
  // With a single column, any numbers and bullets are inside its cells.
  const starts = body.some(({ filled }) => filled > 1) ? {} : undefined;
  return body.flatMap(({ line, cells, filled, text: whole }) => {
    const own = columns
      .map((at) => cells[at])
      .filter(Boolean)
      .join(' ');
    if (own) return { line, text: own, starts };
    if (filled === 1 && !isNumbering(whole)) return { line, text: whole };
    notes.leftOut.push({ line, text: whole });
    return [];
  });
}
