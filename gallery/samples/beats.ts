import type { BannerBeat, Beat, CardBeat, RollBeat, StagedDie } from '../../engine/screen/beats.ts';
import { PARTY } from './plates.ts';
import { LONG_NAME, LONG_TEXT, type Sample, type Samples } from './sample.ts';

export const die = (value: number, sides = 6, changes: Partial<StagedDie> = {}): StagedDie => ({
  sides,
  value,
  kept: true,
  role: 'normal',
  ...changes,
});

export function roll(dice: StagedDie[], changes: Partial<RollBeat> = {}): RollBeat {
  const total = dice.reduce((sum, { value, kept }) => sum + (kept ? value : 0), 0);
  const who = changes.who ?? 'Stevin';
  const words = { text: `${who} rolls ${total}.`, label: 'tries the cellar door', sum: '', needs: '', verdict: '' };
  return { kind: 'roll', who, subject: who, dice, total, target: null, outcome: null, ...words, ...changes };
}

export const SUCCESS: Partial<RollBeat> = { target: 7, needs: 'needs 7', outcome: 'success', verdict: 'Success' };
export const FAILURE: Partial<RollBeat> = { ...SUCCESS, outcome: 'failure', verdict: 'Failure' };

export const FAILED_ROLL = roll([die(4), die(1), die(5, 6, { role: 'house', kept: false, motion: 'late' })], {
  ...FAILURE,
  sum: '4 + 1',
});

export const banner = (title: string, changes: Partial<BannerBeat> = {}): BannerBeat => ({
  kind: 'banner',
  text: `${title}.`,
  title,
  ...changes,
});

const card = (title: string, body: string): CardBeat => ({ kind: 'card', text: body, kicker: 'Found', title, body });

export const playing = (...beats: Beat[]): Sample => ({ characters: PARTY, beats });

const BEATS: { [Kind in Beat['kind']]: Record<string, Extract<Beat, { kind: Kind }>[]> } = {
  roll: {
    plain: [roll([die(3), die(6)])],
    success: [roll([die(5), die(4)], { ...SUCCESS, sum: '5 + 4', aside: 'The bolt slides back.' })],
    failure: [FAILED_ROLL],
    'no dice': [roll([], { ...SUCCESS, target: null, needs: '', aside: 'No roll is needed.' })],
    'real dice': [roll([die(17, 20)], { ...SUCCESS, entered: true })],
    'dice read apart': [roll([die(2), die(11, 12)], { apart: true, verdict: 'Two omens' })],
    long: [roll([die(2), die(3)], { ...FAILURE, who: LONG_NAME, label: LONG_TEXT, aside: LONG_TEXT })],
    slow: [roll([die(2), die(3)], { ...FAILURE, label: 'rolls to stay alive', slow: true })],
    'a pool of twelve': [
      roll(
        Array.from({ length: 12 }, (_, at) => die((at % 6) + 1, 6, at % 6 > 3 ? { mark: 'hit' } : {})),
        { ...SUCCESS, total: 4, target: 2, needs: 'successes, needs 2' },
      ),
    ],
    'six foes at once': [3, 6, 9, 12, 15, 18].map((value, at) =>
      roll([die(value, 20)], {
        ...(value > 10 ? FAILURE : SUCCESS),
        who: `Crawler ${at + 1}`,
        label: 'DEX save',
        needs: 'needs 10 or less',
        group: 'foes',
      }),
    ),
    'a group': PARTY.map(({ name }, at) =>
      roll([die(at + 2), die(3)], { ...(at < 2 ? FAILURE : SUCCESS), who: name, group: 'ask' }),
    ),
  },
  banner: {
    usual: [banner('Round 2', { aside: 'The investigators act' })],
    'a wound to the mind': [
      banner('Stevin is wounded', { effect: 'wound', tone: 'mind', subject: 'Stevin', aside: 'A Rating 2 wound' }),
    ],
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
