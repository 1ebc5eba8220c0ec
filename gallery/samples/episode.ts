import type { Clock } from '../../engine/screen/clocks.ts';
import type { Handout } from '../../engine/screen/handouts.ts';
import { PARTY } from './plates.ts';
import { type Contents, LONG_NAME, LONG_TEXT, type Sample, type Samples } from './sample.ts';

const clock = (name: string, filled: number, of = 6): Clock => ({ id: name, name, filled, of, offers: [] });
const handout = (title: string, text = '', picture: string | null = null): Handout => ({
  id: title,
  title,
  text,
  picture,
});
const changing = (before: Contents, after: Contents): Sample => ({ characters: PARTY, ...before, after });

const NOTE = 'Do not let her sing to them.\nI have left the key beneath the crib.';
const LETTER = Array<string>(22).fill(LONG_TEXT).join('\n\n');
const MANY = [LONG_NAME, ...Array.from({ length: 11 }, (_, at) => `Clock ${at + 2}`)];
const manyClocks = (first: number): Clock[] => MANY.map((name, at) => clock(name, at ? at : first, (at + 1) * 2));

export const EPISODE_SAMPLES: Samples = {
  'location: arrives': changing({}, { location: 'The Nursery' }),
  'location: long': changing({ location: 'The Nursery' }, { location: LONG_TEXT.slice(0, 80) }),
  'clock: fills': changing({ clocks: [clock('The Ritual', 2)] }, { clocks: [clock('The Ritual', 4)] }),
  'clock: full': changing(
    { clocks: [clock('The Ritual', 5), clock('Dawn', 1, 4)] },
    { clocks: [clock('The Ritual', 6), clock('Dawn', 1, 4)] },
  ),
  'clocks: twelve': changing({ clocks: manyClocks(0) }, { clocks: manyClocks(1) }),
  'handout: a note': changing({}, { handout: handout('A torn letter', NOTE) }),
  'handout: a photograph': changing({}, { handout: handout('The governess, 1921', '', '1') }),
  'handout: both': changing({}, { handout: handout('Found in the crib', NOTE, '2') }),
  'handout: many pages': changing({}, { handout: handout(LONG_TEXT.slice(0, 80), LETTER, '0') }),
  'handout: taken down': changing({ handout: handout('A torn letter', NOTE) }, { handout: null }),
};
