import { label } from '../../parts/texts.ts';
import { GM_ONLY } from '../../play/audience.ts';
import { sentence } from '../../text.ts';
import { command } from '../command.ts';

export const marker = command({
  name: 'marker',
  about: 'Leave a marker for the editor. It is not on stream.',
  who: 'gm',
  parts: { note: label({ hint: 'note', label: 'Note' }) },
  run(turn, { note }) {
    const text = sentence(note ? `Marker: ${note}` : 'Marker');
    turn.show({ kind: 'note', text, moment: 'marker', marker: note }, GM_ONLY);
  },
});
