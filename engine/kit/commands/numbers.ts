import { flag } from '../../parts/flags.ts';
import { several } from '../../parts/names.ts';
import { required } from '../../parts/part.ts';
import { notNow } from '../../play/refusal.ts';
import { namesOf } from '../../text.ts';
import { mustBeOpen } from '../allowed.ts';
import { command, foes } from '../command.ts';

export const numbers = command({
  name: 'numbers',
  about: 'Show everyone the numbers of foes that are on stream or, with off, stop showing them.',
  who: 'gm',
  parts: {
    who: required(several(foes, { all: ({ seen }) => seen === 'revealed' }), 'The numbers of which foe?'),
    off: flag(),
  },
  run(turn, { who, off }) {
    mustBeOpen(turn, 'Numbers cannot be shown or taken down');
    if (turn.rules.settings.showFoesNumbers)
      notNow('numbers-shown', "A table setting shows every foe's numbers. Switch it off first.");
    if (!who.length || who.some(({ seen }) => seen !== 'revealed'))
      notNow('not-revealed', 'Only a foe that is on stream has numbers to show. Reveal it first.');
    for (const foe of who) foe.numbersShown = !off;
    turn.note(`The GM ${off ? 'takes down' : 'shows'} the numbers of ${namesOf(who)}.`);
  },
});
