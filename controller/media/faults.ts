import type { MediaKind } from '../../wire/media.ts';
import { Problem } from '../problem.ts';

export const unusable = (message: string): Problem => new Problem(415, 'bad-media', message);

export const damagedMedia = (kind: MediaKind): Problem =>
  unusable(`This ${kind} is damaged or cut short. Save or download it again.`);

/** `found` is the kind of the file that has the id, if there is one that the caller may know of. */
export function mustBe(kind: MediaKind, found: MediaKind | undefined): void {
  if (!found) throw new Problem(400, 'unknown-media', `No ${kind} has that id. Send the file again.`);
  if (found !== kind) throw new Problem(400, 'wrong-media', `That file is a ${found}, and a ${kind} is needed here.`);
}
