import { z } from 'zod';
import { IN_PLAIN_WORDS, inQuotes } from '../../engine/play/faults.ts';
import { isObject, type JsonObject } from '../../engine/play/json.ts';
import type { Content } from '../../engine/play/rules.ts';
import { clean } from '../../engine/text.ts';
import type { Answers, Preview } from '../../wire/lists.ts';
import { LONGEST_TEXT, MOST_ITEMS, TOO_LONG, TOO_MANY } from '../body.ts';
import { type Fault, inFile, placed, type Wording } from '../fault-wording.ts';
import { faultAt, Problem, refusalOf } from '../problem.ts';
import { inSlices, nextSlice } from '../slices.ts';
import { Columns } from './columns.ts';
import { looksLikeJson, readEditedJson } from './edited-json.ts';
import { readList } from './list.ts';
import { AS_TYPED, Notes } from './notes.ts';
import { readTable } from './table.ts';

/** Lines are read in one go, so their number is limited. This leaves room for wrapped and empty ones. */
const MOST_LINES = 5 * MOST_ITEMS;
const MOST_LINES_OF_A_TABLE = 2000;
const MOST_LEFT_OUT = 20;
const MOST_QUESTIONS = 20;

/** A body, with its `Content-Type`. */
export interface Sent {
  text: string;
  type: string;
}

/** What is being read, with the value that it would replace. */
export type Target = Pick<Content, 'editor' | 'schema' | 'upload'> & { present?: unknown };

/** A list that is no game's content, such as a vote's answers. */
export const ANY_LIST: Target = { editor: { kind: 'lines' }, schema: z.array(z.string().trim()) };

interface Read {
  value: unknown;
  /** The line on which each row starts. */
  lines?: number[];
  faults?: Fault[];
}

function withinLimits(text: string, isTable: boolean): string {
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/, MOST_LINES + 1);
  if (isTable && lines.length > MOST_LINES_OF_A_TABLE)
    throw faultAt([], 'This is too long: a table has at most 2,000 lines.');
  if (lines.length > MOST_LINES) throw faultAt([], TOO_MANY);
  const long = lines.findIndex((line) => line.length > LONGEST_TEXT);
  if (long >= 0) throw faultAt([], placed(`line ${long + 1}`, TOO_LONG));
  return lines.join('\n');
}

async function fromText({ text, type }: Sent, { editor, present }: Target, notes: Notes): Promise<Read> {
  const limited = withinLimits(text, editor.kind === 'rows');
  await nextSlice();
  const rows =
    editor.kind === 'rows'
      ? readTable(limited, new Columns(editor.columns), present as JsonObject[], notes)
      : (await readList(limited, /^text\/(?:csv|tab)/i.test(type), notes)).map(({ line, text: row }) => ({
          line,
          row,
        }));
  const read = { value: [] as unknown[], lines: [] as number[] };
  for await (const { line, row } of inSlices<{ line: number; row: unknown }>(rows)) {
    const tidy = typeof row === 'string' ? clean(row) : row;
    if (tidy && read.value.push(tidy) > MOST_ITEMS) throw faultAt([], TOO_MANY);
    if (tidy) read.lines.push(line);
  }
  return read;
}

/** `{ "acts": […] }` stands for its list, and `{ "roll": 1, "act": "…" }` for its text. */
function onlyOne(given: unknown, fits: (value: unknown) => boolean): unknown {
  const found = isObject(given) && !Array.isArray(given) ? Object.values(given).filter(fits) : [];
  return found.length === 1 ? found[0] : given;
}

async function fromJson(text: string, { editor }: Target, notes: Notes): Promise<Read> {
  const { value, faults } = await readEditedJson(text);
  const list = editor.kind !== 'file' && onlyOne(value, Array.isArray);
  if (!Array.isArray(list)) return { value, faults };
  const columns = editor.kind === 'rows' && new Columns(editor.columns);
  const unknown = new Set<string>();
  const rows: unknown[] = [];
  for await (const row of inSlices(list)) {
    if (row === null || (typeof row === 'string' && !row.trim())) continue;
    rows.push(
      columns ? columns.rowOfJson(row, (key) => unknown.add(key)) : onlyOne(row, (each) => typeof each === 'string'),
    );
  }
  for (const key of [...unknown].slice(0, MOST_LEFT_OUT)) notes.leftOut.push({ line: 0, text: key });
  return { value: rows, faults };
}

/** Names a row by its line or its place, and by its name; and a column by its label. */
const inRows =
  ({ editor }: Target, { value, lines }: Read): Wording =>
  (fault) => {
    const [at, key] = fault.path;
    if (typeof at !== 'number' || !Array.isArray(value)) return inFile(fault);
    const columns = editor.kind === 'rows' ? editor.columns : [];
    const row: unknown = value[at];
    const name = isObject(row) && row[`${columns.find(({ kind }) => kind === 'text')?.key}`];
    const column = columns.find((each) => each.key === key);
    const cell = isObject(row) && column?.kind === 'number' && row[column.key];
    const place = `${lines ? `line ${lines[at]}` : `row ${at + 1}`}${name ? ` (${inQuotes(String(name))})` : ''}`;
    const message = typeof cell === 'string' ? notANumber(cell) : fault.message;
    return placed(column ? `${place}, ${column.label}` : place, message);
  };

const DATE = /^\d+[-/. ]\p{L}{3}|^\p{L}{3}[-. ]\d|^\d+[-/.]\d+[-/.]\d|^\d+\/\d/u;

const notANumber = (cell: string): string =>
  `${inQuotes(cell)} is not a whole number.${DATE.test(cell) ? ' A spreadsheet may have turned a range into a date.' : ''}`;

/** Text that is copied from a chat or a Markdown page often comes between two lines of backticks. */
const unfenced = (text: string): string => (/^\s*```/.test(text) ? text.replace(/^```[a-z]*[^\S\r\n]*$/gm, '') : text);

/** Reads text as a list or a table, and anything else as JSON. `refusal` is there if the result has faults. */
async function read(
  { text, type }: Sent,
  target: Target,
  notes: Notes,
): Promise<{ value: unknown; refusal?: Problem }> {
  if (!text.trim()) throw faultAt([], 'This is empty.');
  const sent = { text: unfenced(text), type };
  const isText = target.editor.kind !== 'file' && /^text\/(?!json)/i.test(sent.type) && !looksLikeJson(sent.text);
  const given = await (isText ? fromText(sent, target, notes) : fromJson(sent.text, target, notes));
  await nextSlice();
  const { data, error } = (target.upload ?? target.schema).safeParse(given.value, IN_PLAIN_WORDS);
  const faults = [...(given.faults ?? []), ...(error?.issues ?? [])];
  return faults.length > 0
    ? { value: given.value, refusal: refusalOf(faults, inRows(target, given)) }
    : { value: data };
}

/** What would be saved, with all that the GM should know first. */
export async function previewOf(sent: Sent, target: Target, answers: Answers): Promise<Preview> {
  const notes = new Notes(answers);
  const { value, refusal } = await read(sent, target, notes).catch((thrown: unknown) => {
    if (thrown instanceof Problem) return { value: null, refusal: thrown };
    throw thrown;
  });
  const leftOut = notes.leftOut
    .sort((a, b) => a.line - b.line)
    .slice(0, MOST_LEFT_OUT)
    .map(({ text }) => inQuotes(text));
  if (notes.leftOut.length > MOST_LEFT_OUT) leftOut.push(`${notes.leftOut.length - MOST_LEFT_OUT} more`);
  const all = [...notes.questions.values()];
  // Those that are open come into view as others are settled.
  const open = new Set(all.filter(({ answer }) => answer === null).slice(0, MOST_QUESTIONS));
  const questions = all.filter((each) => each.answer !== null || open.has(each));
  return { text: sent.text, value, leftOut, questions, faults: refusal?.message.split('\n') ?? [] };
}

/** For a sender who cannot be asked. A list that reads well line by line is taken so, and any other doubt is refused. */
export async function valueToSave(sent: Sent, target: Target, answers: Answers): Promise<unknown> {
  const notes = new Notes(answers);
  const { value, refusal } = await read(sent, target, notes);
  const open = [...notes.questions.values()].find(
    ({ answer, options }) => answer === null && options[0]?.value !== AS_TYPED,
  );
  if (open) throw new Problem(400, 'ambiguous', `${open.why} Paste it on the Rules tab, where you can settle that.`);
  if (refusal) throw refusal;
  return value;
}
