import type { RootContent } from 'mdast';
import type { Beat } from '../../../engine/screen/beats.ts';
import { dotted } from '../../../engine/text.ts';
import { bold, code, heading, italic, paragraph, paragraphsOf, quote, type Words } from './markdown.ts';

/** A beat, and for one that the stream never saw, the words that mark it so. */
export interface Line {
  beat: Beat;
  secret?: string;
}

/** A card's rules or narration are quoted beneath its line, and need not be in it too. */
function wordsOf(beat: Beat): Words {
  if (beat.kind === 'banner' && beat.moment !== 'secret') return bold(beat.text);
  const repeats = beat.kind === 'card' && beat.body && beat.text.endsWith(` ${beat.body}`);
  return repeats ? beat.text.slice(0, -beat.body.length).trim() : beat.text;
}

/** What was there to be read: a card or a handout. */
function quoteOf({ beat, secret }: Line): RootContent | undefined {
  const mark = secret && ' (secret)';
  if (beat.kind === 'card' && beat.body) {
    return quote(paragraph(bold(dotted(beat.kicker, beat.title)), mark), ...paragraphsOf(beat.body));
  }
  if (beat.kind !== 'note' || !beat.handout) return undefined;
  const { title, text, picture } = beat.handout;
  const pictured = picture ? [paragraph(italic('With a picture.'))] : [];
  return quote(paragraph(bold(title), mark), ...paragraphsOf(text), ...pictured);
}

/** One entry. Beats that the same people saw run on in one paragraph. */
export function blocksOf(lines: Line[], time: string): RootContent[] {
  const blocks: RootContent[] = [];
  let open: { words: Words[]; secret?: string } | undefined;
  const close = (...following: RootContent[]): void => {
    blocks.push(...(open ? [paragraph(...open.words)] : []), ...following);
    open = undefined;
  };
  for (const line of lines) {
    const { beat, secret } = line;
    if (beat.kind === 'note' && beat.location) {
      close(heading(2, `${beat.location} (${time})`));
      continue;
    }
    if (open?.secret !== secret) close();
    open ??= { words: [code(time), secret && ' ', secret && bold(`${secret}:`)], secret };
    open.words.push(' ', wordsOf(beat));
    const quoted = quoteOf(line);
    if (quoted) close(quoted);
  }
  close();
  return blocks;
}
