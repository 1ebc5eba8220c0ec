import { LIMITS } from '../limits.ts';
import { everyone, whoActs, whoIs } from './cast.ts';
import type { Turn } from './game.ts';
import { notNow } from './refusal.ts';
import type { AnyRules } from './rules.ts';
import type { CharacterOf, FoeOf, PromptOf, TableState } from './state.ts';

type Unissued<P> = P extends unknown ? Omit<P, 'id' | 'secret'> : never;
type OfKind<S extends TableState, Kind> = PromptOf<S> & { kind: Kind };

export const promptsOf = <S extends TableState>(state: S, subject: { id: string }): PromptOf<S>[] =>
  state.prompts.filter((prompt) => prompt.subject === subject.id);

export const isAsked = <S extends TableState>(state: S, subject: { id: string }, kind: PromptOf<S>['kind']): boolean =>
  promptsOf(state, subject).some((prompt) => prompt.kind === kind);

export function subjectOf<S extends TableState>(state: S, { subject }: PromptOf<S>): CharacterOf<S> | FoeOf<S> {
  const someone = whoIs(state, subject);
  if (!someone) throw new Error('A prompt outlived its subject.');
  return someone;
}

function issued<S extends TableState>(turn: Turn<S, AnyRules>, prompt: Unissued<PromptOf<S>>): PromptOf<S> {
  return { ...prompt, id: turn.id(), secret: turn.secret } as PromptOf<S>;
}

/** A prompt that waits its turn, behind older ones. */
export function ask<S extends TableState>(turn: Turn<S, AnyRules>, prompt: Unissued<PromptOf<S>>): void {
  turn.state.prompts.push(issued(turn, prompt));
}

/** A consequence, which goes ahead of older prompts. */
export function follow<S extends TableState>(turn: Turn<S, AnyRules>, prompt: Unissued<PromptOf<S>>): void {
  turn.state.prompts.unshift(issued(turn, prompt));
}

/** Whether a prompt that waited for whoever acts has gone. */
export const hasAnswered = ({ state, acting }: Turn, before: TableState['prompts']): boolean =>
  before.some(({ id, subject }) => subject === acting?.id && !state.prompts.some((kept) => kept.id === id));

/**
 * Refuses a command that piles prompts up past the limit, so that no consequence is ever dropped. An answer to a prompt
 * is always let through, since that is the way back under the limit.
 */
export function refuseTooMany(turn: Turn, before: TableState['prompts']): void {
  const { state } = turn;
  if (hasAnswered(turn, before)) return;
  for (const someone of everyone(state)) {
    const had = before.filter(({ subject }) => subject === someone.id).length;
    if (promptsOf(state, someone).length > Math.max(LIMITS.prompts, had)) {
      notNow('too-many-prompts', `That is over the limit of ${LIMITS.prompts} prompts waiting for one character.`);
    }
  }
}

export function lapse<S extends TableState>(state: S, lapsed: (prompt: PromptOf<S>) => boolean): void {
  state.prompts = state.prompts.filter((prompt) => !lapsed(prompt));
}

/** Those that this command could answer: the one named by `prompt=`, else all that wait for them. */
export const openTo = <S extends TableState>(turn: Turn<S, AnyRules>, subject: { id: string }): PromptOf<S>[] =>
  promptsOf(turn.state, subject).filter(({ id }) => (turn.promptId ?? id) === id);

/** For what answers no prompt, so that a stale button never becomes some other roll. */
export function refusePrompt(turn: Turn): void {
  if (turn.promptId) notNow('wrong-prompt', 'That prompt takes another answer.');
}

/** The prompt that this command answers: the one named by `prompt=`, else the next of these kinds, or of any. */
export function nextPrompt<S extends TableState, Kind extends PromptOf<S>['kind'] = PromptOf<S>['kind']>(
  turn: Turn<S, AnyRules>,
  ...kinds: Kind[]
): OfKind<S, Kind> | undefined {
  const fits = (prompt: PromptOf<S>): prompt is OfKind<S, Kind> =>
    !kinds.length || kinds.some((kind) => kind === prompt.kind);
  const prompt = turn.acting && openTo(turn, turn.acting).find(fits);
  if (!prompt) refusePrompt(turn);
  return prompt;
}

/** Takes an answered prompt off the table. The answer to a secret one is secret. */
export function settle<S extends TableState>(turn: Turn<S, AnyRules>, prompt: PromptOf<S>): void {
  turn.secret ||= prompt.secret;
  turn.answered.push(prompt.kind);
  lapse(turn.state, ({ id }) => id === prompt.id);
}

/** Settles the next prompt of a kind, or refuses for want of `what`. */
export function answering<S extends TableState, Kind extends PromptOf<S>['kind']>(
  turn: Turn<S, AnyRules>,
  kind: Kind,
  what: string,
): OfKind<S, Kind> {
  const { name } = whoActs(turn);
  const prompt = nextPrompt(turn, kind) ?? notNow('no-prompt', `${name} has no ${what} waiting.`);
  settle(turn, prompt);
  return prompt;
}
