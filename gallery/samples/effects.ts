import type { CardBeat, Effect } from '../../engine/screen/beats.ts';
import type { Tone } from '../../engine/screen/theme.ts';
import { banner, FAILED_ROLL, playing } from './beats.ts';
import { PARTY, plate } from './plates.ts';
import { LONG_NAME, LONG_TEXT, type Sample, type Samples } from './sample.ts';

const BANNERS: [effect: Effect, title: string, tone: Tone][] = [
  ['tempt', 'The house offers its help', 'doom'],
  ['doom', 'Stevin gains a Doom', 'doom'],
  ['omen', 'The house acts', 'doom'],
  ['wound', 'Stevin is wounded', 'bad'],
  ['relief', 'Stevin recovers', 'good'],
  ['fall', 'Stevin falls', 'mind'],
  ['maim', 'Stevin’s left arm is disabled', 'bad'],
];

const card = (effect: Effect, kicker: string, title: string, body: string, more: Partial<CardBeat> = {}): Sample =>
  playing({ kind: 'card', text: title, effect, tone: 'doom', kicker, title, body, ...more });

function entrance(title: string, ...names: string[]): Sample {
  const beat = banner(title, { effect: 'entrance', text: `${names.join(', ')} appear.`, aside: 'Out of the dark' });
  return { ...playing(beat), after: { foes: names.map((name) => plate(name)) } };
}

function death(name: string, lastWords?: string): Sample {
  const badge = { kind: 'tally', id: 'doom', label: 'Doom', value: 6, tone: 'doom' } as const;
  const others = PARTY.filter((each) => each.name !== name);
  return {
    characters: [plate(name, { badge }), ...others],
    after: { characters: [plate(name, { badge, condition: 'gone' }), ...others] },
    beats: [banner(`${name} dies`, { effect: 'death', tone: 'bad', subject: name, aside: 'The death roll failed' })],
    cast: { [name]: { lastWords } },
  };
}

export const EFFECT_SAMPLES: Samples = {
  ...Object.fromEntries(
    BANNERS.map(([effect, title, tone]) => [effect, playing(banner(title, { effect, tone, subject: 'Stevin' }))]),
  ),
  entrance: entrance('The Nanny', 'The Nanny'),
  'entrance: several': entrance('Crawler, Lodger and Pale Child', 'Crawler', 'Lodger', 'Pale Child'),
  'entrance: long': card('entrance', 'A monster', LONG_NAME, LONG_TEXT),
  death: death('Stevin', 'Tell them I found the way out.'),
  'death: long': death(LONG_NAME, LONG_TEXT),
  'death: of nobody': card('death', 'Nobody escapes', 'The House wins', 'The last candle goes out.'),
  ink: card('ink', 'Stevin’s trauma', 'Shocked', 'A die is lost from the pool.', { subject: 'Stevin' }),
  static: card('static', 'Stevin · Minor fallout', 'Visions', 'You see what is not yet there.', { subject: 'Stevin' }),
  'static: long': card('static', 'Stevin · Major fallout', LONG_NAME, LONG_TEXT, { subject: 'Stevin' }),
  'red-moon': card('red-moon', 'There is no way back', 'The Blood Moon', 'The moon turns red.'),
  dawn: card('dawn', 'Tacha, Arduk, Stevin and Odile', 'Escaped', 'You run out into clean air.', { tone: 'good' }),
  'on a roll, explained': {
    ...playing({ ...FAILED_ROLL, effect: 'tempt', tone: 'doom', verdict: 'Tempted' }),
    explains: 'The House Die would turn this failure into a success, for the price of a Doom.',
  },
};
