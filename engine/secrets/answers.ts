import { dequal } from 'dequal';
import { parse } from '../language/parse.ts';
import { type Attempt, attemptOn, isRefused } from '../play/attempt.ts';
import { type Caller, EVERYONE } from '../play/audience.ts';
import type { Table } from '../play/game.ts';
import { hasAnswered } from '../play/prompts.ts';
import type { Refused } from '../play/refusal.ts';
import type { TableState } from '../play/state.ts';
import type { Playing } from '../play/turn.ts';
import type { CommandInput, Move } from '../screen/move.ts';
import { knownTo } from './known.ts';

type Ending = Attempt['ending'];

const refused = (code: string, message: string): Refused => ({ ok: false, status: 409, error: { code, message } });

const NOT_NOW = refused('not-now', 'That cannot be done just now. Ask the GM.');
const REASON_HIDDEN = refused('reason-hidden', 'That was refused. The reason is hidden with the secrets.');

/** What is said in chat is said to everyone. */
const knownToSender = (state: TableState, caller: Caller): TableState =>
  knownTo(state, caller.chat ? EVERYONE : caller);

/** Under Hide secrets the GM may still send anything, and only the answer is kept off the page. */
const knowsAll = (caller: Caller): boolean => caller.role === 'gm' && !caller.chat;

/** The move that was sent or typed. Text is read at the table as its sender knows it, so no refusal tells a secret. */
export function moveFrom(table: Table, input: CommandInput, caller: Caller): { move: Move } | Refused {
  if ('move' in input) return { move: input.move };
  const asKnown = parse({ ...table, state: knownToSender(table.state, caller) }, input.text, caller);
  if (!knowsAll(caller)) return asKnown;
  const truth = parse(table, input.text, caller);
  return 'move' in truth || dequal(truth, asKnown) ? truth : REASON_HIDDEN;
}

/** How the move ends at the table as its sender knows it. */
export function endingAsKnown(table: Table, playing: Playing, truth: Attempt): Ending {
  const known = knownToSender(table.state, playing.caller);
  return known === table.state ? truth.ending : (attemptOn(known, table, playing)?.ending ?? []);
}

/** The true ending, unless it would tell the sender a secret. Then they get what they would have got without it. */
export function endingFor({ state }: Table, { caller }: Playing, { turn, ending }: Attempt, asKnown: Ending): Ending {
  if (!isRefused(ending)) {
    if ('kind' in ending) return isRefused(asKnown) || 'kind' in asKnown ? asKnown : ending;
    return isRefused(asKnown) && !knowsAll(caller) && !hasAnswered(turn, state.prompts) ? asKnown : ending;
  }
  if (ending.error.code === 'secret-in-chat') return ending;
  if (!knowsAll(caller)) return isRefused(asKnown) ? asKnown : NOT_NOW;
  return isRefused(asKnown) && asKnown.error.message === ending.error.message ? ending : REASON_HIDDEN;
}
