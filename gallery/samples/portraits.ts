import type { Plate } from '../../engine/screen/view.ts';
import { plate } from './plates.ts';
import type { Samples } from './sample.ts';

const STATES: Record<string, Partial<Plate>> = {
  Well: {},
  Wounded: { wounded: true },
  Unconscious: { condition: 'down' },
  Dead: { condition: 'gone' },
};

const FOES = ['The Stranger', 'A demon', 'The Nanny', 'Deep One', 'The Hound'];

export const PORTRAIT_SAMPLES: Samples = {
  'in every state': {
    characters: Object.keys(STATES).map((name) => plate(name)),
    after: { characters: Object.entries(STATES).map(([name, state]) => plate(name, state)) },
  },
  'of foes': { foes: FOES.map((name) => plate(name, { badge: undefined, widgets: [] })) },
  'as dread grows': {
    characters: [0, 1, 2, 3, 4].map((step) => plate(`Step ${step + 1}`, { dread: step / 5 })),
    after: { characters: [1, 2, 3, 4, 5].map((step) => plate(`Step ${step}`, { dread: step / 5 })) },
  },
};
