import { inQuotes } from '../../engine/play/faults.ts';
import type { JsonObject } from '../../engine/play/json.ts';
import type { Column } from '../../engine/play/rules.ts';
import { fold, listed } from '../../engine/text.ts';
import { faultAt } from '../problem.ts';
import { type CellRow, cellRows, firstRows, isCommentRow, SEPARATORS } from './cells.ts';
import type { Columns } from './columns.ts';
import { linesIn, withoutComments } from './lines.ts';
import { nameAndEffect } from './names.ts';
import type { Notes } from './notes.ts';
import { markNumbers, wrappedRows } from './numbered.ts';
import { rollIn } from './rolls.ts';

interface Table {
  rows: { line: number; row: JsonObject }[];
  /** The columns that the text has. */
  given: (Column | undefined)[];
}

const hasRoll = ({ cells, filled }: CellRow): boolean => filled > 1 && cells.some(rollIn);

const headingsIn = ({ cells }: CellRow, columns: Columns): number =>
  cells.filter((cell) => columns.headed(cell)).length;

/** The separator that gives the most rows with a roll or a heading in a cell of its own. */
function separatorOf(text: string, columns: Columns): string | undefined {
  const scores = SEPARATORS.map(
    (each) => firstRows(text, each).filter((row) => hasRoll(row) || headingsIn(row, columns) > 1).length,
  );
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

/** Without a header, the columns are in the editor's order, and the roll may be in one of them or in two. */
function columnsInOrder(cellsOf: string[][], columns: Columns): (Column | undefined)[] {
  const start = cellsOf.findIndex((cells) => cells.some(Boolean));
  const hasTo = (cellsOf[start + 1] ?? []).every((cell) => !cell || rollIn(cell) || !/\p{L}{2}/u.test(cell));
  const inOrder = columns.all.filter((column) => hasTo || column !== columns.to);
  return cellsOf.map((_, at) => inOrder[at - start]);
}

function columnsUnder(header: CellRow, cellsOf: string[][], columns: Columns, notes: Notes): (Column | undefined)[] {
  const headed = cellsOf.map((_, at) => columns.headed(header.cells[at] ?? ''));
  const found = headed.map((column, at) => (headed.indexOf(column) === at ? column : undefined));
  // A roll's column is called after its die as often as not.
  const rolls = cellsOf.findIndex((cells, at) => !found[at] && cells.some(rollIn));
  if (!found.includes(columns.from) && rolls >= 0) found[rolls] = columns.from;
  for (const [at, cells] of cellsOf.entries()) {
    if (found[at] || !cells.some(Boolean)) continue;
    const kind = cells.some((cell) => /\p{L}{2}/u.test(cell)) ? 'text' : 'number';
    const free = columns.all.filter((column) => !found.includes(column) && column.kind === kind);
    const heading = header.cells[at];
    const why = `Doomcast's table has no column like ${heading ? inQuotes(heading) : `your column ${at + 1}`}.`;
    const options = free.map(({ key, label }): [string, string] => [key, `It is ${label}`]);
    const answer = notes[free.length > 0 ? 'ask' : 'offer'](`column-${at}`, why, [...options, ['', 'Leave it out']]);
    found[at] = free.find(({ key }) => key === answer);
  }
  return found;
}

function tableInCells(all: CellRow[], columns: Columns, notes: Notes): Table {
  const rows = all.filter((row) => !isCommentRow(row) && row.filled > 1);
  const header = rows.slice(0, 20).find((row) => headingsIn(row, columns) > 1) ?? rows[rows.findIndex(hasRoll) - 1];
  const body = rows.filter((row) => !header || (row.line > header.line && row.text !== header.text));
  const kept = new Set(body);
  notes.leftOut.push(...all.filter((row) => row !== header && !kept.has(row)));
  const width = Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length));
  const cellsOf = Array.from({ length: width }, (_, at) => body.map(({ cells }) => cells[at] ?? ''));
  const given = header ? columnsUnder(header, cellsOf, columns, notes) : columnsInOrder(cellsOf, columns);
  const widest = header ? header.cells.length : given.findLastIndex(Boolean) + 1;
  const tooWide = body.find(({ cells }) => cells.slice(widest).some(Boolean));
  if (tooWide) {
    const advice = 'If a text holds a comma or a semicolon, put it in quote marks.';
    throw faultAt([], `Line ${tooWide.line}: This row has more cells than the table has columns. ${advice}`);
  }
  const rowOf = (cells: string[]): JsonObject =>
    columns.rowOf(new Map(given.flatMap((column, at) => (column ? [[column, cells[at] ?? '']] : []))));
  return { rows: body.map(({ line, cells }) => ({ line, row: rowOf(cells) })), given };
}

/** A table as a PDF gives it: numbered rows, with nothing between their columns. */
function tableInLines(text: string, columns: Columns, notes: Notes): Table {
  const marked = markNumbers(withoutComments(linesIn(text), notes));
  const { from, name, effect } = columns;
  if (!name || !effect || !marked.some(({ starts }) => starts)) {
    throw faultAt([], 'No line starts with a roll, such as 1 or 1–2. Each row needs one, or the table needs a header.');
  }
  const rows = wrappedRows(marked, notes).map(({ roll, lines }) => {
    const texts = nameAndEffect(lines, notes);
    return {
      line: lines[0].line,
      row: { ...(roll && columns.ofRoll(roll)), [name.key]: texts[0], [effect.key]: texts[1] },
    };
  });
  return { rows, given: [from, name, effect] };
}

/** A book's table has no column for Doomcast's rules, and leaving them empty would switch those off. */
function withMissingColumns(
  { rows, given }: Table,
  columns: Columns,
  present: JsonObject[],
  notes: Notes,
): Table['rows'] {
  const missing = columns.all.filter((column) => ![...given, columns.from, columns.to, columns.name].includes(column));
  if (missing.length === 0) return rows;
  const answer = notes.offer(
    'missing',
    `Your table has no column for ${listed(
      missing.map(({ label }) => label),
      'or',
    )}.`,
    [
      ['keep', 'Keep them for rows whose name is the same'],
      ['empty', 'Leave them empty'],
    ],
  );
  if (answer === 'empty') return rows;
  const nameOf = (row: JsonObject): string => fold(String(row[`${columns.name?.key}`]).slice(0, 100));
  const byName = new Map(present.map((row) => [nameOf(row), row]));
  return rows.map(({ line, row }) => {
    const old = byName.get(nameOf(row));
    return { line, row: { ...row, ...(old && Object.fromEntries(missing.map(({ key }) => [key, old[key]]))) } };
  });
}

/** The rows of a table from a spreadsheet, a CSV file or a PDF. `present` is the table that it would replace. */
export function readTable(text: string, columns: Columns, present: JsonObject[], notes: Notes): Table['rows'] {
  const separator = separatorOf(text, columns);
  const cells = separator ? cellRows(text, separator) : [];
  // A word processor puts a tab after a row's number, and nowhere else.
  const isNumberedText = separator === '\t' && cells.every((row) => row.filled <= 2 && headingsIn(row, columns) < 2);
  const table = !separator || isNumberedText ? tableInLines(text, columns, notes) : tableInCells(cells, columns, notes);
  return withMissingColumns(table, columns, present, notes);
}
