import type { Turn } from '../play/game.ts';
import type { Foe } from '../play/state.ts';
import { banner } from './beats.ts';

/** Foes that come on stream together. Enemies get a monster's entrance, and any others a plain banner. */
export function showEntrance(turn: Turn, [first]: Foe[], title: string, text: string): void {
  const aside = first && turn.game.introduction?.(first);
  if (aside) banner(turn, title, { text, aside });
  else banner(turn, title, { text, subject: first?.id, aside: 'Out of the dark', tone: 'bad', moment: 'foe-appears' });
}
