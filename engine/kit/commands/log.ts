import { word } from '../../parts/choices.ts';
import { amount, whole } from '../../parts/numbers.ts';
import { required } from '../../parts/part.ts';
import { notNow, notUnderstood } from '../../play/refusal.ts';
import { mustBeOpen } from '../allowed.ts';
import { banner } from '../beats.ts';
import { command } from '../command.ts';
import { noteLocation } from './location.ts';

// The controller has the log, so it is what undoes, redoes and amends. It takes `amend SEQ` and `undo SEQ` before they come here.

const SEQ = { min: 0, max: 999_999_999 };
const seq = amount(SEQ, { hint: 'SEQ', label: 'Entry' });
const expect = whole(SEQ);
const EXPECTING = 'With expect=, only if that is the entry of that number.';

export const undo = command({
  name: 'undo',
  about: `Take back the last entry that changed the game. ${EXPECTING} With a number, take back that entry alone.`,
  who: 'gm',
  bareInChat: true,
  parts: { seq, expect },
  run(turn, { seq }) {
    if (seq !== undefined) notUnderstood('bad-part', 'To take back one entry alone, give its number and nothing else.');
    turn.end({ kind: 'undo' });
  },
});

export const redo = command({
  name: 'redo',
  about: `Put back what undo took. ${EXPECTING}`,
  who: 'gm',
  bareInChat: true,
  parts: { expect },
  run: (turn) => turn.end({ kind: 'redo' }),
});

export const amend = command({
  name: 'amend',
  about:
    "Play an earlier entry again, with any of its own command's parts added or changed, or without= one. Its dice keep their faces, and dice= gives only the new ones.",
  who: 'gm',
  parts: { seq: required(seq, 'Amend which entry?', 'Give its number in the log, like: amend 12 boon') },
  run: () => notUnderstood('bad-part', 'The number of the entry comes first.', 'Write it like: amend 12 boon'),
});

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
    // A location that was set beforehand heads the transcript and the first chapter.
    if (session.open && turn.state.location) noteLocation(turn, turn.state.location);
    turn.game.session?.(turn, edge);
  },
});
