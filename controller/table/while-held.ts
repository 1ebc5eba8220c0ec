import { beatFor, EVERYONE } from '../../engine/play/audience.ts';
import { Problem } from '../problem.ts';
import type { Hold } from '../show/hold.ts';
import type { Sender } from './seats.ts';

const held = (): Problem =>
  new Problem(409, 'held', 'The GM is holding a roll. Try again when its result has been shown.');

/** What a character may do next depends on how their roll went, so their seat waits for it. */
export function mustNotBeHeld(hold: Hold, { caller }: Sender): void {
  if (caller.role !== 'seat') return;
  const { entries } = hold;
  const standing = entries.filter(
    ({ seq }) => !entries.findLast(({ undoes, redoes }) => (undoes ?? redoes) === seq)?.undoes,
  );
  const beats = standing.flatMap(({ told }) => told.map((each) => beatFor(each, EVERYONE)));
  if (beats.some((beat) => beat?.kind === 'roll' && beat.subject === caller.character)) throw held();
}

/** A refusal or a report tells how the table stands, so during a hold only a GM's page that is off stream gets one. */
export function mustNotTell(hold: Hold, { caller }: Sender): void {
  const isOffStream = caller.role === 'gm' && !caller.chat && !caller.hideSecrets;
  if (hold.after !== undefined && !isOffStream) throw held();
}
