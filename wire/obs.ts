import type { Part } from './show.ts';

/** One part, or one nameplate. With neither, the whole overlay. */
export interface OverlayPart {
  show?: Part;
  character?: string;
}

/** One of the game's moments, or the party's Doom (or its like) reaching a total. */
export type Trigger = { moment: string } | { total: number };

export type ObsAction =
  /** `scene` may name a group. */
  | { kind: 'show'; scene: string; source: string; seconds: number }
  | { kind: 'filter'; source: string; filter: string; seconds: number }
  | { kind: 'media'; source: string }
  /** With `seconds`, it goes back afterwards. */
  | { kind: 'scene'; scene: string; seconds?: number }
  | { kind: 'replay' }
  | { kind: 'chapter' };

export interface Reaction {
  id: number;
  when: Trigger;
  action: ObsAction;
}

export const REACTION_LIMITS = { count: 50, seconds: 600 } as const;

/** `GET /api/obs/choices`: what the GM's own OBS has to offer. */
export interface ObsChoices {
  scenes: string[];
  /** Those that are off come first, being the ones that a reaction can switch on. */
  items: { scene: string; source: string; on: boolean }[];
  filters: { source: string; filter: string; on: boolean }[];
  media: string[];
  /** Why the reaction with this id would fail now, and how to mend it. */
  faults: Record<number, string>;
  /** OBS is in Studio Mode and has the overlay, but no source of it is on air. */
  onlyInPreview: boolean;
}

/** What came of adding a source, or of a reaction. */
export interface Outcome {
  message: string;
  /** Whether viewers get it, where that can be told. */
  onAir?: boolean;
}

/** `GET /api/obs/link`: a link to drag onto OBS. */
export interface DragLink {
  name: string;
  url: string;
}

/** `POST /api/obs/loader`. */
export interface LoaderFile {
  name: string;
  path: string;
  html: string;
}

export interface ObsStatus {
  state: 'off' | 'connecting' | 'connected' | 'failed';
  /** What is wrong, and how to mend it. A connected OBS has one if it lacks the browser source. */
  problem: string | null;
  /** The last address that was asked for. */
  url: string | null;
  hasPassword: boolean;
  /** OBS's own, while it is connected. */
  version: string | null;
  /** The live game's. */
  reactions: Reaction[];
}
