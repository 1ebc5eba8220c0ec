import { banner } from '../../../kit/index.ts';
import type { Beat, CardBeat } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import type { DescentTurn } from '../types.ts';

type Heading = Pick<CardBeat, 'kicker' | 'title' | 'tone' | 'moment' | 'subject'> & {
  /** What leads in to its words in the log, if not its title. */
  lead?: string;
};

const firstSentence = (text: string): string => /^.{20,}?[.!?](?=\s)/.exec(text)?.[0] ?? text;

/** Turns a card face up on stream, and adds its words to what the House reads aloud. */
export function narrate(turn: DescentTurn, { lead, ...heading }: Heading, text: string, onStream = text): void {
  turn.state.script.push(text);
  turn.show({ kind: 'card', ...heading, body: onStream, text: `${lead ?? `${heading.title}:`} ${onStream}`.trim() });
}

/** The House's longer speeches, of which the stream shows the first sentence. */
export const recite = (turn: DescentTurn, heading: Heading, text: string): void =>
  narrate(turn, heading, text, firstSentence(text));

/** The stage has room for this much under a banner or a roll. Longer words take a card. */
export const fitsAside = (text: string): boolean => text.length <= 100;

/** Shows a banner, and writes its aside in the log too. */
export function proclaim(
  turn: DescentTurn,
  title: string,
  aside: string,
  more: Pick<Beat, 'tone' | 'moment' | 'subject'>,
): void {
  const text = `${sentence(title)} ${aside}`;
  if (fitsAside(aside)) banner(turn, title, { aside, text, ...more });
  else turn.show({ kind: 'card', kicker: '', title, body: aside, text, ...more });
}
