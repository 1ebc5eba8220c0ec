import type { BannerBeat, Beat, CardBeat, Effect, RollBeat, StagedDie } from '../../engine/screen/beats.ts';
import { DICE_COLOURS, type Tone } from '../../engine/screen/theme.ts';
import { PARTY } from './plates.ts';
import { LONG_NAME, LONG_TEXT, type Sample, type Samples } from './sample.ts';

const die = (value: number, sides = 6, changes: Partial<StagedDie> = {}): StagedDie => ({
  sides,
  value,
  kept: true,
  role: 'normal',
  ...changes,
});

function roll(dice: StagedDie[], changes: Partial<RollBeat> = {}): RollBeat {
  const total = dice.reduce((sum, { value, kept }) => sum + (kept ? value : 0), 0);
  const who = changes.who ?? 'Stevin';
  const words = { text: `${who} rolls ${total}.`, label: 'tries the cellar door', sum: '', needs: '', verdict: '' };
  return { kind: 'roll', who, subject: who, dice, total, target: null, outcome: null, ...words, ...changes };
}

const SUCCESS: Partial<RollBeat> = { target: 7, needs: 'needs 7', outcome: 'success', verdict: 'Success' };
const FAILURE: Partial<RollBeat> = { ...SUCCESS, outcome: 'failure', verdict: 'Failure' };

export const FAILED_ROLL = roll([die(4), die(1), die(5, 6, { role: 'house', kept: false, motion: 'late' })], {
  ...FAILURE,
  sum: '4 + 1',
});

const banner = (title: string, changes: Partial<BannerBeat> = {}): BannerBeat => ({
  kind: 'banner',
  text: `${title}.`,
  title,
  ...changes,
});

const card = (title: string, body: string): CardBeat => ({ kind: 'card', text: body, kicker: 'Found', title, body });

const playing = (...beats: Beat[]): Sample => ({ characters: PARTY, beats });

const BEATS: { [Kind in Beat['kind']]: Record<string, Extract<Beat, { kind: Kind }>[]> } = {
  roll: {
    plain: [roll([die(3), die(6)])],
    success: [roll([die(5), die(4)], { ...SUCCESS, sum: '5 + 4', aside: 'The bolt slides back.' })],
    failure: [FAILED_ROLL],
    'no dice': [roll([], { ...SUCCESS, target: null, needs: '', aside: 'No roll is needed.' })],
    'real dice': [roll([die(17, 20)], { ...SUCCESS, entered: true })],
    'dice read apart': [roll([die(2), die(11, 12)], { apart: true, verdict: 'Two omens' })],
    long: [roll([die(2), die(3)], { ...FAILURE, who: LONG_NAME, label: LONG_TEXT, aside: LONG_TEXT })],
    'a group': PARTY.map(({ name }, at) =>
      roll([die(at + 2), die(3)], { ...(at < 2 ? FAILURE : SUCCESS), who: name, group: 'ask' }),
    ),
  },
  banner: {
    usual: [banner('Round 2', { aside: 'The investigators act' })],
    long: [banner(LONG_TEXT, { aside: LONG_TEXT })],
  },
  card: {
    usual: [card('A brass key', 'It is still warm.')],
    long: [card(LONG_NAME, `${LONG_TEXT}\n${LONG_TEXT}`)],
  },
  note: { usual: [{ kind: 'note', text: 'A note goes in the log, and takes no time on the stage.' }] },
};

export const BEAT_SAMPLES: Samples = Object.fromEntries(
  Object.entries(BEATS).flatMap(([kind, states]) =>
    Object.entries(states).map(([state, beats]) => [`${kind}: ${state}`, playing(...beats)]),
  ),
);

const EFFECTS: Record<Effect, [title: string, tone: Tone]> = {
  tempt: ['The house offers its help', 'doom'],
  doom: ['Stevin gains a Doom', 'doom'],
  omen: ['The house acts', 'doom'],
  wound: ['Stevin is wounded', 'bad'],
  relief: ['Stevin recovers', 'good'],
  fall: ['Stevin falls', 'mind'],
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

const SIDES = [4, 6, 8, 10, 12, 20, 100, 3];

const ROLES: Record<StagedDie['role'], StagedDie[]> = {
  normal: [die(6), die(14, 20)],
  house: [die(5, 6, { role: 'house' })],
  horror: [die(4, 6, { role: 'horror' })],
};

const MARKS: Record<NonNullable<StagedDie['mark']>, StagedDie> = {
  hit: die(5, 6, { mark: 'hit' }),
  dread: die(1, 6, { mark: 'dread', role: 'horror' }),
};

const MOTIONS: Record<NonNullable<StagedDie['motion']>, RollBeat[]> = {
  late: [FAILED_ROLL],
  still: [roll([die(4), die(1)]), roll([die(4, 6, { motion: 'still' }), die(6)], { label: 'rolls one die again' })],
  dragged: [
    FAILED_ROLL,
    roll(
      FAILED_ROLL.dice.map((was) => ({ ...was, kept: true, motion: was.role === 'house' ? 'dragged' : 'still' })),
      { ...SUCCESS, label: 'calls the house' },
    ),
  ],
};

export const DICE_SAMPLES: Samples = {
  shapes: playing(roll(SIDES.map((sides) => die(sides - 1, sides)))),
  roles: playing(roll(Object.values(ROLES).flat())),
  'marked and dropped': playing(roll([...Object.values(MARKS), die(3), die(2, 6, { kept: false })])),
  ...Object.fromEntries(Object.entries(MOTIONS).map(([motion, rolls]) => [`motion: ${motion}`, playing(...rolls)])),
  'a heap': playing(roll(Array.from({ length: 60 }, (_, at) => die((at % 6) + 1)))),
  colours: {
    beats: Object.entries(DICE_COLOURS).map(([who, colour]) =>
      roll([die(5), die(18, 20)], { who, colour, label: '', group: 'colours' }),
    ),
  },
};
