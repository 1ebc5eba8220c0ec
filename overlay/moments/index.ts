import type { Beat } from '../../engine/screen/beats.ts';
import type { TableView } from '../../wire/messages.ts';
import type { Surroundings } from '../stage/surroundings.ts';

/** It starts to play when it is made, and places itself. The stage fades it out. */
export interface PlayingMoment {
  arrange(): void;
  remove(): void;
}

export interface MomentSetup {
  parent: HTMLElement;
  beat: Beat;
  /** The table as the beat's entry leaves it. */
  after: TableView;
  around: Surroundings;
  explains?: string;
}

const MOMENTS: Partial<Record<string, (setup: MomentSetup) => PlayingMoment>> = {};

/** Plays a banner or a card whose effect has a picture of its own, such as an entrance or a death. */
export const showMoment = (setup: MomentSetup): PlayingMoment | undefined => MOMENTS[setup.beat.effect ?? '']?.(setup);
