import { endsSentence, isLong, startsSmall } from './lines.ts';
import { cited, type Line, type Notes } from './notes.ts';
import { type Roll, rollBefore } from './rolls.ts';

/** A line that may start a row. If it does, its number or bullet has been taken off its text. */
export interface MarkedLine extends Line {
  starts?: { roll?: Roll; isBare?: boolean };
}

/** A row with the lines that it was wrapped into. */
export interface WrappedRow {
  roll?: Roll;
  lines: [Line, ...Line[]];
}

const BULLET = /^(?:[•◦▪▫■□●○‣∙·\uf0a7\uf0b7]\s*|[-–*+]\s+|\(?[a-z]\)\s+)(?=\S)/;

export const withoutBullet = (text: string): string => text.replace(BULLET, '');

export const markBullets = (lines: readonly Line[]): MarkedLine[] =>
  lines.map((each) => (BULLET.test(each.text) ? { ...each, text: withoutBullet(each.text), starts: {} } : each));

/** Marks the lines whose numbers make a run. A number that a wrapped line only happens to start with is left alone. */
export function markNumbers(lines: readonly Line[]): MarkedLine[] {
  const inSentences = lines.some(({ text }) => endsSentence(text));
  let last: ReturnType<typeof rollBefore>;
  return lines.map((each, at) => {
    const found = rollBefore(each.text);
    if (!found) return each;
    const { roll, isBare, text } = found;
    if (last) {
      const isNext = roll.from === (last.roll.to ?? last.roll.from) + 1 || (roll.from === last.roll.from && !last.text);
      const isAfterEnd = !inSentences || endsSentence(lines[at - 1]?.text ?? '');
      const runsOn = startsSmall(text) && !startsSmall(last.text);
      // A range often has no stop after it, even where the single numbers around it do.
      const isNextRange = isNext && roll.to !== roll.from;
      if (isBare && (runsOn || (!last.isBare && !isNextRange))) return each;
      if (!isNext && !(isAfterEnd && text)) return each;
    } else if (isBare && roll.from > 2 && roll.from !== 11) return each;
    last = found;
    return { ...each, text, starts: { roll, isBare } };
  });
}

/** Leaves out what stands above the first row. A sentence there could be a row of its own. */
function aboveTheList(lines: Line[], notes: Notes): WrappedRow[] {
  const doubtful = lines.find(({ text }) => endsSentence(text));
  const answer =
    doubtful &&
    notes.ask('heading', `${cited(doubtful)} stands above the list, and may be an introduction.`, [
      ['drop', 'Leave it out'],
      ['keep', 'Make it a row'],
    ]);
  const isKept = ({ text }: Line): boolean => answer === 'keep' && endsSentence(text);
  notes.leftOut.push(...lines.filter((each) => !isKept(each)));
  return lines.filter(isKept).map((each) => ({ lines: [each] }));
}

/** Gathers each row's lines, where rows start at a number or a bullet. */
export function wrappedRows(lines: readonly MarkedLine[], notes: Notes): WrappedRow[] {
  const first = lines.findIndex(({ starts }) => starts);
  const last = lines.findLastIndex(({ starts }) => starts);
  const inSentences = lines.slice(first).some(({ text }) => endsSentence(text));
  const rows = aboveTheList(lines.slice(0, first), notes);

  function placeOf(each: Line, above: Line, isInside: boolean): string {
    if (/^(?:page )?\d{1,4}$/i.test(each.text)) return 'drop';
    if (!above.text || (startsSmall(each.text) && inSentences)) return 'join';
    const follows = each.line === above.line + 1;
    const isUnfinished = !endsSentence(above.text) && (inSentences || isLong(above.text));
    if (follows && (isUnfinished || (isInside && endsSentence(each.text) && isLong(above.text)))) return 'join';
    const why = `${cited(each)} has no number or bullet. It may belong to the row above, or be a heading or a footer.`;
    return notes.ask(`line-${each.line}`, why, [
      ['join', 'Join it to the row above'],
      ['keep', 'Make it a row'],
      ['drop', 'Leave it out'],
    ]);
  }

  for (const [at, each] of lines.entries()) {
    if (at < first) continue;
    const row = rows.at(-1);
    const above = row?.lines.at(-1);
    const place = each.starts || !above ? 'keep' : placeOf(each, above, at < last);
    if (place === 'keep') rows.push({ roll: each.starts?.roll, lines: [each] });
    else if (place === 'join') row?.lines.push(each);
    else notes.leftOut.push(each);
  }
  return rows.filter((row) => row.lines.some(({ text }) => text));
}
