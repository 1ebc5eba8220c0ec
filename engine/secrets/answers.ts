import { type Attempt, attemptOn, isRefused } from '../play/attempt.ts';
import { EVERYONE } from '../play/audience.ts';
import type { Table } from '../play/game.ts';
import type { How } from '../play/playing.ts';
import { hasAnswered } from '../play/prompts.ts';
import type { Refused } from '../play/refusal.ts';
import { knownTo } from './known.ts';

type Ending = Attempt['ending'];

const refused = (code: string, message: string): Refused => ({ ok: false, status: 409, error: { code, message } });

const NOT_NOW = refused('not-now', 'That cannot be done just now. Ask the GM.');
const REASON_HIDDEN = refused('reason-hidden', 'That was refused. The reason is hidden with the secrets.');

/** How the command ends at the table as its sender knows it. What is said in chat is said to everyone. */
export function endingAsKnown(table: Table, how: How, truth: Attempt): Ending {
  const known = knownTo(table.state, how.caller.chat ? EVERYONE : how.caller);
  return known === table.state ? truth.ending : (attemptOn(known, table, how)?.ending ?? []);
}

/** The true ending, unless it would tell the sender a secret. Then they get what they would have got without it. */
export function endingFor({ state }: Table, { caller }: How, { turn, ending }: Attempt, asKnown: Ending): Ending {
  // Under Hide secrets the GM may still type anything, and only the answer is kept off the page.
  const knowsAll = caller.role === 'gm' && !caller.chat;
  if (!isRefused(ending)) {
    if ('kind' in ending) return isRefused(asKnown) || 'kind' in asKnown ? asKnown : ending;
    return isRefused(asKnown) && !knowsAll && !hasAnswered(turn, state.prompts) ? asKnown : ending;
  }
  if (ending.error.code === 'secret-in-chat') return ending;
  if (!knowsAll) return isRefused(asKnown) ? asKnown : NOT_NOW;
  return isRefused(asKnown) && asKnown.error.message === ending.error.message ? ending : REASON_HIDDEN;
}
