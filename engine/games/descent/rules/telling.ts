import { banner } from '../../../kit/showing.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { ask } from '../../../play/prompts.ts';
import { notNow } from '../../../play/refusal.ts';
import type { Beat, CardBeat } from '../../../screen/beats.ts';
import { sentence } from '../../../text.ts';
import type { DescentTurn } from '../kit.ts';
import type { Prompt, State } from '../state.ts';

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

/** A banner whose aside is read into the log too. */
export function proclaim(
  turn: DescentTurn,
  title: string,
  aside: string,
  more: Pick<Beat, 'tone' | 'moment' | 'subject'>,
): void {
  banner(turn, title, { aside, text: `${sentence(title)} ${aside}`, ...more });
}

export function tellHouse(turn: DescentTurn, text: string): void {
  turn.show({ kind: 'note', text }, GM_ONLY);
}

/** Where the party is and what it faces are on every page, so they cannot change unseen. */
export function mustBeOpen({ secret }: DescentTurn, what: string): void {
  if (secret) notNow('not-secret', `${what} in secret.`);
}

/** Each turn leads to the next one's prompt, so one secret roll would otherwise hide the rest of the game. */
export function askOpenly(turn: DescentTurn, prompt: Parameters<typeof ask<State>>[1]): void {
  const { secret } = turn;
  turn.secret = false;
  ask(turn, prompt);
  turn.secret = secret;
}

export const waitingFor = (state: State, ...kinds: Prompt['kind'][]): Prompt | undefined =>
  state.prompts.find(({ kind }) => kinds.includes(kind));
