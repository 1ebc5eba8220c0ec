import { label } from '../../parts/texts.ts';
import { GM_ONLY } from '../../play/audience.ts';
import { sentence } from '../../text.ts';
import { command } from '../command.ts';

const words = label({ hint: 'note', label: 'Note' });

/** It changes nothing, so Undo passes over it. */
export const marker = command({
  name: 'marker',
  about: 'Leave a marker for the editor. It is not on stream.',
  who: 'gm',
  // A note is typed in a hurry, so no word of it is taken for another part.
  parts: { note: { ...words, syntax: { ...words.syntax, takes: 'everything' } } },
  run(turn, { note }) {
    // A secret entry would tell everyone that something happened.
    turn.secret = false;
    const text = sentence(note ? `Marker: ${note}` : 'Marker');
    turn.show({ kind: 'note', text, moment: 'marker', marker: note }, GM_ONLY);
  },
});
