import { titleSyntax } from '../../language/readers/titles.ts';
import { text } from '../../parts/texts.ts';
import type { Moment, Turn } from '../../play/game.ts';
import { notNow } from '../../play/refusal.ts';
import { sentence } from '../../text.ts';
import { command } from '../command.ts';

const LONGEST = 80;

export function noteLocation(turn: Turn, name: string): void {
  turn.note(sentence(`Location: ${name}`), { moment: 'location', location: name });
}

export const location = command({
  name: 'location',
  about: 'Say where the party is. It stands on stream, and names the chapters. Alone, it clears that.',
  who: 'gm',
  parts: { name: { ...text(LONGEST, { label: 'Location', placeholder: 'The Nursery' }), syntax: titleSyntax('Name') } },
  run(turn, { name }) {
    if (turn.secret) {
      const howToType = 'If "secret" is part of its name, put the name in quotes.';
      notNow('not-secret', 'The location is on stream, so it cannot change in secret.', howToType);
    }
    turn.state.location = name || null;
    if (name) noteLocation(turn, name);
    else turn.note('The location is cleared.');
  },
});

export const LOCATION_MOMENTS: Record<string, Moment> = { location: { label: 'The location changes' } };
