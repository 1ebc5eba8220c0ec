import type { Effect } from '../../engine/screen/beats.ts';
import type { Tone } from '../../engine/screen/theme.ts';
import { banner, FAILED_ROLL, playing } from './beats.ts';
import type { Samples } from './sample.ts';

const EFFECTS: Record<Effect, [title: string, tone: Tone]> = {
  tempt: ['The house offers its help', 'doom'],
  doom: ['Stevin gains a Doom', 'doom'],
  omen: ['The house acts', 'doom'],
  wound: ['Stevin is wounded', 'bad'],
  relief: ['Stevin recovers', 'good'],
  fall: ['Stevin falls', 'mind'],
  entrance: ['The Nanny', 'bad'],
  ink: ['A trauma strikes', 'doom'],
  static: ['Fallout', 'doom'],
  maim: ['The left arm is lost', 'bad'],
  'red-moon': ['The blood moon rises', 'doom'],
  dawn: ['They escape', 'good'],
  death: ['Stevin is dead', 'bad'],
};

export const EFFECT_SAMPLES: Samples = {
  ...Object.fromEntries(
    Object.entries(EFFECTS).map(([effect, [title, tone]]) => [
      effect,
      playing(banner(title, { effect: effect as Effect, tone, subject: 'Stevin' })),
    ]),
  ),
  'on a roll, explained': {
    ...playing({ ...FAILED_ROLL, effect: 'tempt', tone: 'doom', verdict: 'Tempted' }),
    explains: 'The House Die would turn this failure into a success, for the price of a Doom.',
  },
};
