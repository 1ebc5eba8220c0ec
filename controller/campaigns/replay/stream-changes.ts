import type { View } from '../../../engine/screen/view.ts';
import type { StreamChanges } from '../../store/records/stream-changes.ts';

/** Both views are public. There is none before an entry that opens a game session, so all of its view is kept. */
export function streamChangesBetween(_before: View | undefined, _after: View, _seq: number): StreamChanges | undefined {
  return undefined;
}
