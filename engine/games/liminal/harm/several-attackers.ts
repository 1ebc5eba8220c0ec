import { lapse, promptsOf } from '../../../play/prompts.ts';
import type { Fighter, Highest, Save } from '../state.ts';
import type { LiminalTurn } from '../types.ts';

// A round's attacks on one target are one blow, of the highest die. So they lead to one save, or one fallout.

export function highestAgainst(target: Fighter, kind: 'damage' | 'stress'): Highest {
  target.highest[kind] ??= { die: 0, counted: false, ledTo: null, passedWith: null };
  return target.highest[kind];
}

/** Whether a die that has reached the ability calls for a new save, after what the round's lower dice led to. */
export function needsSave(turn: LiminalTurn, target: Fighter, save: Save, highest: Highest): boolean {
  if (highest.ledTo === 'save') {
    for (const prompt of promptsOf(turn.state, target)) {
      if (prompt.kind === 'save' && prompt.save.cause === save.cause) prompt.save.foe = save.foe;
    }
    return false;
  }
  if (highest.ledTo === 'fallout') {
    // The stress did not stop at 0 HP after all. A fallout that has been taken is not risked again.
    const owed = promptsOf(turn.state, target).find(({ kind }) => kind === 'fallout');
    if (!owed) return false;
    lapse(turn.state, (prompt) => prompt === owed);
  }
  highest.ledTo = 'save';
  return true;
}
