import { inQuotes } from '../../engine/play/faults.ts';
import { nextSlice } from '../slices.ts';
import { endsSentence, isLong, linesIn, startsSmall, unwrapped, withoutComments } from './lines.ts';
import { isHeading, listInCells } from './list-in-cells.ts';
import { AS_TYPED, cited, type Line, type Notes } from './notes.ts';
import { type MarkedLine, markBullets, markNumbers, withoutBullet, wrappedRows } from './numbered.ts';
import { rollBefore } from './rolls.ts';

/** More lines than this above the first number are the list itself. */
const LONGEST_HEADING = 4;

function isMarked(lines: readonly MarkedLine[]): boolean {
  const starts = lines.filter((each) => each.starts);
  const hasText = lines.some(({ text }) => text);
  return starts.length > 1 && hasText && lines.findIndex((each) => each.starts) <= LONGEST_HEADING;
}

/** "1 door" and "2 Goblins" may be counting things. A range, or a whole sentence after each number, shows otherwise. */
function areRowNumbers(lines: readonly MarkedLine[], notes: Notes): boolean {
  const bare = lines.filter(({ starts }) => starts?.isBare);
  const [first] = bare;
  if (!first || bare.some(({ starts }) => starts?.roll?.from !== starts?.roll?.to)) return true;
  if (!bare.some(({ text }) => startsSmall(text)) && lines.some(({ text }) => endsSentence(text))) return true;
  const why = `Line ${first.line} and others start with a number, which may be part of what they say.`;
  return (
    notes.ask('numbers', why, [
      [AS_TYPED, 'Keep the numbers'],
      ['drop', 'Take them off'],
    ]) === 'drop'
  );
}

function splitOnlyLine(only: Line, notes: Notes): Line[] {
  const separator = ['\t', ';', '|', ' / ', ','].find((each) => only.text.slice(0, -1).includes(each));
  if (!separator || (separator === ',' && endsSentence(only.text))) return [only];
  const between = separator === '\t' ? 'tabs' : inQuotes(separator.trim());
  const answer = notes.ask('split', `This is one line, with ${between} between its parts.`, [
    [AS_TYPED, 'Keep it whole'],
    ['split', 'Make each part a row'],
  ]);
  return answer === AS_TYPED ? [only] : only.text.split(separator).map((text) => ({ ...only, text }));
}

function withoutHeading(lines: Line[], notes: Notes): Line[] {
  const [first, ...rest] = lines;
  if (!first || rest.length === 0) return lines;
  const isSure = first.text.endsWith(':') || (isHeading(first.text) && rest.some(({ text }) => endsSentence(text)));
  const standsOut =
    !endsSentence(first.text) && !isLong(first.text) && rest.length > 1 && endsSentence(`${rest.at(-1)?.text}`);
  if (!isSure) {
    if (!isHeading(first.text) && (!standsOut || startsSmall(`${rest[0]?.text}`))) return lines;
    const answer = notes.ask(`line-${first.line}`, `${cited(first)} may be a heading.`, [
      [AS_TYPED, 'Make it a row'],
      ['drop', 'Leave it out'],
    ]);
    if (answer === AS_TYPED) return lines;
  }
  notes.leftOut.push(first);
  return isSure && !first.text.endsWith(':') ? rest : withoutColumnName(rest, notes);
}

/** Under a title there may be a column's name too. */
const withoutColumnName = (lines: Line[], notes: Notes): Line[] =>
  isHeading(lines[0]?.text ?? '') ? withoutHeading(lines, notes) : lines;

/** With no numbers or bullets, only a sentence that breaks off shows that a row goes on in the next line. */
function joinBroken(lines: Line[], notes: Notes): Line[] {
  const inSentences = lines.some(({ text }) => endsSentence(text));
  const breaksOff = (at: number): boolean => {
    const [each, next] = [lines[at], lines[at + 1]];
    if (!each || next?.line !== each.line + 1 || endsSentence(each.text) || !isLong(each.text)) return false;
    return inSentences || (startsSmall(next.text) && !startsSmall(`${lines[0]?.text}`));
  };
  const broken = lines.find((_, at) => breaksOff(at));
  if (!broken) return lines;
  const answer = notes.ask('wrapped', `${cited(broken)} breaks off, so it may go on in the next line.`, [
    [AS_TYPED, 'Each line is a row'],
    ['join', 'Join the lines that break off'],
  ]);
  if (answer === AS_TYPED) return lines;
  const rows: [Line, ...Line[]][] = [];
  for (const [at, each] of lines.entries()) {
    if (breaksOff(at - 1)) rows.at(-1)?.push(each);
    else rows.push([each]);
  }
  return rows.map((row) => ({ line: row[0].line, text: unwrapped(row, notes) }));
}

function withoutMark(each: Line): Line {
  const found = rollBefore(each.text);
  return { ...each, text: found?.text && !found.isBare ? found.text : withoutBullet(each.text) };
}

function withoutTrailingCommas(lines: Line[]): Line[] {
  const allHaveOne = lines.length > 1 && lines.slice(0, -1).every(({ text }) => /[,;]/.test(text.slice(-1)));
  return allHaveOne ? lines.map((each) => ({ ...each, text: each.text.replace(/[,;]$/, '') })) : lines;
}

async function tidied(text: string, isCsv: boolean, notes: Notes): Promise<Line[]> {
  const rowsOf = (marked: MarkedLine[]): Line[] =>
    wrappedRows(marked, notes).map(({ lines }) => ({ line: lines[0].line, text: unwrapped(lines, notes) }));
  const inCells = listInCells(text, isCsv, notes);
  await nextSlice();
  if (inCells?.some(({ starts }) => starts)) return rowsOf(inCells);
  const lines = withoutTrailingCommas(withoutComments(inCells ?? linesIn(text), notes));
  const [numbered, bulleted] = [markNumbers(lines), markBullets(lines)];
  await nextSlice();
  if (isMarked(numbered) && areRowNumbers(numbered, notes)) return rowsOf(numbered);
  if (isMarked(bulleted)) return rowsOf(bulleted);
  const rows = withoutHeading(lines, notes).map(withoutMark);
  const [only] = rows;
  if (inCells) return rows;
  return only && rows.length === 1 ? splitOnlyLine(only, notes) : joinBroken(rows, notes);
}

/** The rows of a list, however it was typed or pasted. A clean list gives its lines. */
export async function readList(text: string, isCsv: boolean, notes: Notes): Promise<Line[]> {
  const typed = linesIn(text);
  const isAsTyped = notes.answers.tidy === AS_TYPED;
  const rows = isAsTyped ? typed : await tidied(text, isCsv, notes);
  if (isAsTyped || rows.length !== typed.length || rows.some((row, at) => row.text !== typed[at]?.text)) {
    notes.offer('tidy', 'Numbers, bullets and headings are no part of a row.', [
      ['tidy', 'Tidy the list'],
      [AS_TYPED, 'Keep each line as typed'],
    ]);
  }
  return rows;
}
