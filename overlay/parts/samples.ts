import type { ViewerRoll, Vote } from '../../wire/show.ts';
import type { Nameplate } from './plates/nameplate.ts';

const HEALTH = { text: 'Hurt', tone: 'ink', level: 1 } as const;

/** What the editor's preview shows of the parts that are empty just now, so that the GM can place them. */
export const SAMPLES: { foes: Nameplate[]; vote: Vote; viewerRolls: ViewerRoll[] } = {
  foes: ['A foe', 'Another foe', 'A third foe'].map((name) => ({ id: name, name, health: HEALTH, widgets: [] })),
  vote: {
    id: 'sample',
    question: 'Which way?',
    options: [
      { label: 'The cellar', votes: 12 },
      { label: 'The attic', votes: 7 },
      { label: 'The garden', votes: 3 },
    ],
    closesAt: 0,
    winner: 0,
  },
  viewerRolls: [17, 4, 11].map((total) => ({ viewer: 'sample', name: null, notation: 'd20', total })),
};
