import { mediaInEntry, type Uses } from '../../media/uses.ts';
import { Problem } from '../../problem.ts';
import { type StoredEntry, storedEntry } from '../../store/records/entry.ts';
import { checkedPart, refuseUnless } from './faults.ts';

const MOST_ENTRY_LENGTH = 2 ** 20;
/** An amendment holds every entry that it has changed. */
export const MOST_AMENDMENT_LENGTH = 8 * 2 ** 20;

/** Refuses an amendment that would leave the campaign with an export that cannot be imported. */
export function mustBeImportable(amendment: StoredEntry): void {
  if (JSON.stringify(amendment).length <= MOST_AMENDMENT_LENGTH) return;
  throw new Problem(409, 'too-much-to-amend', 'Too much has happened since that entry. Correct the numbers by hand.');
}

function checkAmendment({ seq, undoes, redoes, amendment }: StoredEntry, place: [string, number]): void {
  if (!amendment) return;
  refuseUnless(!undoes && !redoes, place, 'An amendment cannot be an undo or a redo too.');
  refuseUnless(amendment.seq < seq, place, 'An amendment must be of an earlier entry.');
  const corrected = amendment.corrections.map((correction) => correction.seq);
  refuseUnless(
    corrected.every((each) => each >= amendment.seq && each < seq),
    place,
    `This amendment may correct only entries ${amendment.seq} to ${seq - 1}.`,
  );
  refuseUnless(new Set(corrected).size === corrected.length, place, 'This amendment corrects one entry twice.');
}

/** Checks the entry at this index of an export's log. Gives it as it was given, since the log must come back exactly. */
export function checkedEntry(given: unknown, index: number): { json: string; pictures: Uses } {
  const place: [string, number] = ['entries', index];
  const json = JSON.stringify(given);
  const isAmendment = Boolean((given as Partial<StoredEntry> | null)?.amendment);
  refuseUnless(
    json.length <= (isAmendment ? MOST_AMENDMENT_LENGTH : MOST_ENTRY_LENGTH),
    place,
    'An entry is at most 1 MiB long, and an amendment 8 MiB.',
  );
  const entry = checkedPart(storedEntry, given, place);
  const { seq, undoes, redoes, amendment } = entry;
  refuseUnless(seq === index + 1, place, `This is numbered ${seq}, so an entry is missing or out of order.`);
  refuseUnless(Math.max(undoes ?? 0, redoes ?? 0) < seq, place, 'An undo or a redo must be of an earlier entry.');
  checkAmendment(entry, place);
  const pictures = mediaInEntry({ told: [entry, ...(amendment?.corrections ?? [])].flatMap(({ told }) => told) });
  return { json, pictures };
}
