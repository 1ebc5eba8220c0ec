import type { Audience } from '../play/audience.ts';
import type { Turn } from '../play/game.ts';
import { notNow } from '../play/refusal.ts';
import type { AnyRules } from '../play/rules.ts';

/** The GM, and players who may edit their numbers, can claim more than a sheet or the book gives. */
export const maySetNumbers = ({ role }: Pick<Audience, 'role'>, { settings }: AnyRules): boolean =>
  role === 'gm' || settings.playersEditNumbers;

/** For what is on every page, and so cannot change unseen. `what` is the refusal, up to "in secret". */
export function mustBeOpen({ secret }: Turn, what: string): void {
  if (secret) notNow('not-secret', `${what} in secret.`);
}
