import { word } from '../../parts/choices.ts';
import { whole } from '../../parts/numbers.ts';
import { required } from '../../parts/part.ts';
import type { Command } from '../../play/game.ts';
import { notNow } from '../../play/refusal.ts';
import { mustBeOpen } from '../allowed.ts';
import { banner } from '../beats.ts';
import { command } from '../command.ts';

/** The controller has the log, so it is what holds `expect` against the entry. */
const history = (kind: 'undo' | 'redo', about: string): Command =>
  command({
    name: kind,
    about: `${about} With expect=, only if that is the entry of that number.`,
    who: 'gm',
    bareInChat: true,
    parts: { expect: whole({ min: 0, max: 999_999_999 }) },
    run: (turn) => turn.end({ kind }),
  });

export const undo = history('undo', 'Take back the last entry that changed the game.');
export const redo = history('redo', 'Put back what undo took.');

export const session = command({
  name: 'session',
  about: 'Start or end a game session. The recap covers what lies between.',
  who: 'gm',
  parts: {
    edge: required(
      word('start|end', ['start', 'end'] as const),
      'Does the game session start or end?',
      'Write: session start, or session end.',
    ),
  },
  run(turn, { edge }) {
    const { session } = turn.state;
    mustBeOpen(turn, 'A game session cannot start or end');
    if (edge === 'end' && !session.open) notNow('no-session', 'No game session is under way.');
    if (edge === 'start' && session.open)
      notNow('session-open', `Session ${session.number} is under way. End it first.`);
    session.open = edge === 'start';
    if (session.open) session.number++;
    banner(turn, `Session ${session.number} ${session.open ? 'begins' : 'ends'}`, { moment: `session-${edge}` });
    turn.game.session?.(turn, edge);
  },
});
