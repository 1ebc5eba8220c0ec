import type { Thrown } from '../dice/throw.ts';
import { GM_ONLY } from '../play/audience.ts';
import { isFoe } from '../play/cast.ts';
import type { Turn } from '../play/game.ts';
import type { Character, Foe } from '../play/state.ts';
import type { BannerBeat, RollBeat } from '../screen/beats.ts';
import { sentence } from '../text.ts';

/** Its line in the log is its title, unless `more` has a text. */
export function banner(turn: Turn, title: string, more: Partial<Omit<BannerBeat, 'kind' | 'title'>> = {}): void {
  turn.show({ kind: 'banner', text: sentence(title), title, ...more });
}

/** A change to someone's numbers. A foe's are for the GM alone. */
export function record(turn: Turn, someone: Character | Foe, text: string): void {
  turn.show({ kind: 'note', text, subject: someone.id }, isFoe(someone) ? GM_ONLY : undefined);
}

/** A roll with no target and no verdict, unless `more` has them. The roller has no id if they are not at the table. */
export const rollBeat = (
  roller: { id?: string; name: string },
  thrown: Thrown,
  more: Partial<RollBeat> & Pick<RollBeat, 'text' | 'label'>,
): RollBeat => ({
  kind: 'roll',
  subject: roller.id,
  who: roller.name,
  ...thrown,
  target: null,
  outcome: null,
  needs: '',
  verdict: '',
  ...more,
});
