import { createScanner } from 'jsonc-parser';
import { limitedReader } from '../body.ts';
import type { Fault } from '../fault-wording.ts';
import { inSlices } from '../slices.ts';

/** About what can be parsed in one slice. */
const PIECE_LENGTH = 4 * 2 ** 10;

function* tokensOf(text: string): Generator<string> {
  const scanner = createScanner(text);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    yield text.slice(scanner.getTokenOffset(), scanner.getPosition());
  }
}

const isComment = (token: string): boolean => /^\/(?:\/|\*.*\*\/$)/s.test(token);

/** Whether a text starts as JSON does. A line such as "[Whisper] Come closer" does not. */
export function looksLikeJson(text: string): boolean {
  let start = '';
  for (const token of tokensOf(text.slice(0, PIECE_LENGTH))) {
    if (token.trim() && !isComment(token)) start += token;
    if (start.length > 1) break;
  }
  return /^(?:\[["{[\]]|\{["}])/.test(start);
}

/** The text as strict JSON, a piece at a time. Comments and trailing commas become spaces, so a fault keeps its place. */
function* strictPieces(text: string): Generator<string> {
  let piece = '';
  /** A comma and the blanks after it, until the next token shows whether it is a trailing one. */
  let held = '';
  let count = 0;
  for (const token of tokensOf(text)) {
    const isBlank = isComment(token) || !token.trim();
    if (isBlank) held += token.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
    else {
      piece += token === ']' || token === '}' ? held.replace(',', ' ') : held;
      held = token === ',' ? token : '';
      if (!held) piece += token;
    }
    count += token.length;
    if (count < PIECE_LENGTH) continue;
    yield piece;
    [piece, count] = ['', 0];
  }
  yield piece + held;
}

/** Reads a file that someone has edited by hand. A name given twice there would lose a card, so it is a fault. */
export async function readEditedJson(text: string): Promise<{ value: unknown; faults: Fault[] }> {
  const faults: Fault[] = [];
  const reader = limitedReader((path) => faults.push({ path, message: 'This name is given twice.' }));
  for await (const piece of inSlices(strictPieces(text))) reader.write(piece);
  return { value: reader.end(), faults };
}
