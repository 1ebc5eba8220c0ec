import type { Paragraph, RootContent } from 'mdast';
import type { Beat } from '../../../engine/screen/beats.ts';
import { dotted } from '../../../engine/text.ts';
import { bold, code, heading, italic, paragraph, paragraphsOf, quote, type Words } from './markdown.ts';

/** A beat, and for one that the stream never saw, the words that mark it so. */
export interface Line {
  beat: Beat;
  secret?: string;
}

/** A card's text often ends in its body, which is quoted beneath it instead. */
function wordsOf(beat: Beat): Words {
  if (beat.kind === 'banner' && beat.moment !== 'secret') return bold(beat.text);
  if (beat.kind !== 'card' || !beat.body || !beat.text.endsWith(beat.body)) return beat.text;
  const lead = beat.text.slice(0, -beat.body.length).trim();
  return lead === `${beat.title}:` ? bold(dotted(beat.kicker, beat.title)) : lead;
}

/** What was there to be read, on a card or a handout. */
function quotedIn(beat: Beat): Paragraph[] {
  if (beat.kind === 'card') return paragraphsOf(beat.body);
  if (beat.kind !== 'note' || !beat.handout) return [];
  const { text, picture } = beat.handout;
  return [...paragraphsOf(text), ...(picture ? [paragraph(italic('With a picture.'))] : [])];
}

/** One entry. Beats that the same people saw run on in one paragraph. */
export function blocksOf(lines: Line[], time: string): RootContent[] {
  const blocks: RootContent[] = [];
  let open: { words: Words[]; secret?: string } | undefined;
  const close = (...following: RootContent[]): void => {
    blocks.push(...(open ? [paragraph(...open.words)] : []), ...following);
    open = undefined;
  };
  for (const { beat, secret } of lines) {
    if (beat.kind === 'note' && beat.location) {
      close(heading(2, `${beat.location} (${time})`));
      continue;
    }
    if (open?.secret !== secret) close();
    open ??= { words: [code(time), secret && ' ', secret && bold(`${secret}:`)], secret };
    const words = wordsOf(beat);
    open.words.push(words && ' ', words);
    const quoted = quotedIn(beat);
    if (quoted.length) close(quote(...quoted));
  }
  close();
  return blocks;
}
