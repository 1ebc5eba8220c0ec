import { expect, test } from 'vitest';
import { EMPTY_TIMELINE, schedule } from '../../controller/show/cues.ts';
import { earlyPlates } from '../../overlay/playback/pacing.ts';
import { banner, die, roll } from '../support/overlay-samples.ts';

const early = (...beats) => earlyPlates(beats, schedule(EMPTY_TIMELINE, beats, 0).cue);
const about = (subject, effect) => banner('Something', { subject, effect });

test('a Doom is scratched in with its own banner, though the house acts after it', () => {
  expect(early(roll([die(4)]), about('stevin', 'doom'), about('stevin', 'omen'))).toEqual([
    { subject: 'stevin', at: 3200 },
  ]);
});

test('each of several wounds strikes with its own banner', () => {
  expect(early(about('tacha', 'wound'), about('arduk', 'wound'), about('odile', 'wound'))).toEqual([
    { subject: 'tacha', at: 0 },
    { subject: 'arduk', at: 1900 },
  ]);
});

test('a nameplate gives away neither a roll still to land nor a death still to be told', () => {
  expect(early(about('tacha', 'wound'), roll([die(4)]))).toEqual([]);
  expect(early(about('tacha', 'wound'), about('tacha', 'death'))).toEqual([]);
});
