import { GM_ONLY } from '../play/audience.ts';
import { isFoe, isHidden } from '../play/cast.ts';
import type { Turn } from '../play/game.ts';
import { notUnderstood } from '../play/refusal.ts';
import type { Character, Foe } from '../play/state.ts';
import type { BannerBeat, CardBeat, NoteBeat, RollBeat } from '../screen/beats.ts';
import { namesOf, sentence } from '../text.ts';

/** Its line in the log is its title, unless `more` has a text. */
export function banner(turn: Turn, title: string, more: Partial<Omit<BannerBeat, 'kind' | 'title'>> = {}): void {
  turn.show({ kind: 'banner', text: sentence(title), title, ...more });
}

/** `text` is its line in the log. */
export function showCard(
  turn: Turn,
  about: { id: string } | undefined,
  text: string,
  card: Omit<CardBeat, 'kind' | 'text'>,
): void {
  turn.show({ kind: 'card', text: sentence(text), subject: about?.id, ...card });
}

/** A line in the log that no seat sees. */
export function tellGm(turn: Turn, text: string, more: Pick<NoteBeat, 'tone'> = {}): void {
  turn.show({ kind: 'note', text, ...more }, GM_ONLY);
}

/** One line for all who are asked to roll, and one apart for each hidden foe, which reaches the GM alone. */
export function noteAsked(turn: Turn, asked: (Character | Foe)[], wording: (names: string) => string): void {
  const known = asked.filter((someone) => !isHidden(someone));
  if (known.length) turn.note(wording(namesOf(known)));
  for (const { id, name } of asked.filter(isHidden)) turn.note(wording(name), { subject: id });
}

/** "4 of Crawler are near." More than three new foes are counted, and not named. */
export function noteNewFoes(
  turn: Turn,
  name: string,
  added: Foe[],
  where: string,
  { hidden, revealed }: { hidden: boolean; revealed: boolean },
): void {
  if (revealed && hidden) notUnderstood('two-readings', 'A foe cannot be hidden and come on stream at once.');
  if (revealed) {
    turn.perform({ name: 'reveal', args: { who: added.map(({ id }) => id) } });
    return;
  }
  const who = added.length > 3 ? `${added.length} of ${name}` : namesOf(added);
  const text = `${who} ${added.length > 1 ? 'are' : 'is'} ${where}.`;
  turn.show({ kind: 'note', text }, hidden ? GM_ONLY : undefined);
}

/** A change to someone's numbers. A foe's are for the GM alone. */
export function record(turn: Turn, someone: Character | Foe, text: string): void {
  turn.show({ kind: 'note', text, subject: someone.id }, isFoe(someone) ? GM_ONLY : undefined);
}

/** A roll with no working, target or verdict, unless it is given them. The roller has no id if they are not at the table. */
export const rollBeat = (
  roller: { id?: string; name: string },
  roll: Partial<RollBeat> & Pick<RollBeat, 'text' | 'label' | 'dice' | 'total'>,
): RollBeat => ({
  kind: 'roll',
  subject: roller.id,
  who: roller.name,
  sum: '',
  target: null,
  outcome: null,
  needs: '',
  verdict: '',
  ...roll,
});
