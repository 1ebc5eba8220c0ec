import type { Camera, Rect } from './cameras.ts';
import type { FullScreen } from './full-screen.ts';
import type { RecapCard } from './recap.ts';

export const PARTS = ['dice', 'party', 'foes', 'doom', 'chat', 'vote'] as const;
export type Part = (typeof PARTS)[number];

export const PLACES = [
  'top-left',
  'top',
  'top-right',
  'left',
  'centre',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
] as const;
export type Place = (typeof PLACES)[number];

export interface Placement {
  /** `off` leaves it out of the whole overlay, for when it is a source of its own. */
  place: Place | 'off';
  /** From 0.5 to 2. */
  size: number;
  /** Where the GM dragged it, in fractions of the canvas. It then stands in this box, and not at its place. */
  box?: Rect | null;
}

export interface Layout {
  /** With none, parts stand at their places. */
  cameras: Camera[];
  layout: Record<Part, Placement>;
  /** The names of characters whose nameplates are left out, for when each is a source of its own. */
  platesOff: string[];
}

export interface Vote {
  id: string;
  question: string;
  options: { label: string; votes: number }[];
  /** On the controller's clock: see `now` in the messages. */
  closesAt: number;
  /** The winner's place in `options`, once it is settled. */
  winner: number | null;
}

/** What the GM sets, and the controller keeps. */
export interface ShowSettings extends Layout {
  /** Further layouts, by name. */
  layouts: Record<string, Layout>;
  /** From 0 to 1. */
  volume: number;
  /** No shakes and no flashes. */
  calm: boolean;
  hidden: boolean;
}

/** Show state: public, and neither logged nor undone. */
export interface Show extends ShowSettings {
  /** Someone asked for a pause. Who it was is not kept. */
  paused: boolean;
  /** A break, with its end on the controller's clock. */
  breakUntil: number | null;
  vote: Vote | null;
  endCard: RecapCard | null;
  fullScreen: FullScreen | null;
  /** The name of the layout that goes with OBS's scene, or null for the main one. */
  liveLayout: string | null;
  /** `next` holds the result of the next roll, and `held` is holding one. */
  hold: 'next' | 'held' | null;
}

/** The layout of a source that asks for this name in its address, or for none. */
export function layoutFor(show: Show, asked: string | null): Layout {
  const name = (asked ?? show.liveLayout)?.toLowerCase();
  return Object.entries(show.layouts).find(([each]) => each.toLowerCase() === name)?.[1] ?? show;
}

/** In a pause and under Hide overlay, the game plays nothing on stream and sets nothing off. */
export const isStopped = ({ paused, hidden }: Show): boolean => paused || hidden;

export const DEFAULT_SHOW: Show = {
  layout: {
    dice: { place: 'centre', size: 1 },
    party: { place: 'bottom', size: 1 },
    foes: { place: 'top', size: 1 },
    doom: { place: 'top-right', size: 1 },
    chat: { place: 'top-left', size: 1 },
    vote: { place: 'left', size: 1 },
  },
  cameras: [],
  platesOff: [],
  layouts: {},
  volume: 0.7,
  calm: false,
  hidden: false,
  paused: false,
  breakUntil: null,
  vote: null,
  endCard: null,
  fullScreen: null,
  liveLayout: null,
  hold: null,
};

/** A viewer's roll. It holds none of their words but their name, which is null while names are hidden. */
export interface ViewerRoll {
  /** Stands for the viewer, so that their rolls can be taken down. */
  viewer: string;
  name: string | null;
  /** Written afresh from what was rolled: "2d6+1". */
  notation: string;
  total: number;
  /** Only a roll with a target has one. */
  outcome?: 'success' | 'failure';
}
