/** The results that a row is for. A `to` of null is "or more". */
export interface Roll {
  from: number;
  to: number | null;
}

const RANGE = String.raw`\(?#?(\d{1,3})(?:\s?(?:[-–—−]|to)\s?(\d{1,3})|\s?(\+|or more|or higher|and up))?`;
const WHOLE_CELL = new RegExp(`^${RANGE}(?:[.):]|[.,]00?)?$`, 'i');
const STARTING = new RegExp(String.raw`^${RANGE}(?:([.):](?!\d)|\s+[-–—]\s)|\s|$)\s*(.*)$`, 'is');

const rollOf = ([, from, to, orMore]: RegExpExecArray): Roll => ({
  from: Number(from),
  to: orMore ? null : Number(to ?? from),
});

/** Reads a cell such as "3", "1–2" or "11+". */
export function rollIn(cell: string): Roll | undefined {
  const found = cell.length < 20 && WHOLE_CELL.exec(cell.normalize('NFKC'));
  return found ? rollOf(found) : undefined;
}

/** Splits a line such as "3. Text". A bare number has nothing but a space after it, and so may be part of the text. */
export function rollBefore(line: string): { roll: Roll; isBare: boolean; text: string } | undefined {
  const found = STARTING.exec(line);
  return found ? { roll: rollOf(found), isBare: !found[4], text: found[5] ?? '' } : undefined;
}
