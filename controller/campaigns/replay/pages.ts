import type { ReplayStep } from '../../../wire/replay.ts';
import { picturesIn } from './session-replay.ts';

/** A page ends with the step that fills this many characters. */
const PAGE_LENGTH = 512 * 2 ** 10;

interface Addresses {
  ofPicture(id: string): string;
  ofPageAfter(time: number): string;
}

/** The first steps, as the JSON of a `ReplayPage`. Each is written as it comes, so that this counts towards its slice. */
export async function pageOf(steps: AsyncIterable<ReplayStep>, addresses: Addresses): Promise<string> {
  const pictures = new Map<string, string>();
  let written = '';
  let first: number | undefined;
  let next: string | null = null;
  for await (const step of steps) {
    written += `${written && ','}${JSON.stringify(step)}`;
    for (const id of picturesIn(step.message)) pictures.set(id, addresses.ofPicture(id));
    first ??= step.at;
    // What was under way at the opening comes after it with an earlier time, and belongs to the same page.
    if (written.length < PAGE_LENGTH || step.at <= first) continue;
    next = addresses.ofPageAfter(step.at);
    break;
  }
  return `{"steps":[${written}],"pictures":${JSON.stringify(Object.fromEntries(pictures))},"next":${JSON.stringify(next)}}`;
}
