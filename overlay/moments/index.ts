import type { Effect } from '../../engine/screen/beats.ts';
import { section } from '../twin.ts';
import { dawn } from './dawn.ts';
import { death, epitaph } from './death.ts';
import { entrance } from './entrance.ts';
import { ink } from './ink.ts';
import { maim } from './maim.ts';
import { redMoon } from './red-moon.ts';
import { Scene } from './scene.ts';
import type { MomentSetup } from './setup.ts';
import { tear } from './static.ts';

export type { MomentSetup };

/** It starts to play when it is made, and places itself. The stage fades it out. */
export interface PlayingMoment {
  arrange(): void;
  remove(): void;
}

const MOMENTS: Partial<Record<Effect, (scene: Scene, setup: MomentSetup) => void>> = {
  entrance,
  death,
  ink,
  static: tear,
  maim,
  'red-moon': redMoon,
  dawn,
};

const say = section('The fallen');
let latest: Scene | undefined;

/** Plays a banner or a card whose effect has a picture of its own, such as an entrance or a death. */
export function showMoment(setup: MomentSetup): PlayingMoment | undefined {
  const { parent, beat, around } = setup;
  const direct = beat.effect && MOMENTS[beat.effect];
  if (!direct) return undefined;
  const spaces = (): unknown => [around.spaceOf(beat.subject), around.cardSpace()];
  const playing = new Scene(parent, (scene) => direct(scene, setup), spaces);
  latest = playing;
  say(beat.effect === 'death' ? epitaph(setup) : []);
  return {
    arrange: () => playing.arrange(),
    remove() {
      playing.remove();
      // The next moment may have begun while this one faded.
      if (latest === playing) say([]);
    },
  };
}
