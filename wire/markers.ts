/** At 29.97 and 59.94, timecode is drop-frame unless `ndf` says otherwise. */
export const FRAME_RATES = ['23.976', '24', '25', '29.97', '29.97ndf', '30', '50', '59.94', '59.94ndf', '60'] as const;
export type FrameRate = (typeof FRAME_RATES)[number];

export const isDropFrame = (fps: FrameRate): boolean => fps === '29.97' || fps === '59.94';

/** The editor's timeline, which a campaign's marker files are made for. */
export interface Timeline {
  fps: FrameRate;
  /** The hour at which its timecode starts. Resolve's timelines start at 01:00:00:00. */
  hour: number;
}

/** How one game session's markers and chapters are fitted to its video. */
export interface Timing {
  /** OBS's files end to end, one of them by its number, or none, which counts from the start of the game session. */
  recording: 'all' | 'none' | number;
  /** Seconds that are added to every time. */
  offset: number;
}

export const MOST_OFFSET = 86_400;

/** What each kind of marker is called. The first is the GM's own. */
export const MARKER_KINDS = {
  marker: 'Marker',
  moment: 'Moment',
  location: 'Location',
  handout: 'Handout',
  cut: 'Cut',
} as const;

export interface Marker {
  kind: keyof typeof MARKER_KINDS;
  name: string;
  /** From the start of the video. It is negative for one that falls before it. */
  seconds: number;
  /** How many seconds a range to cut lasts. It is 0 for any other marker. */
  length: number;
  /** Its entry. A range to cut has none. */
  seq?: number;
}

/** A game session's markers and chapters, and how they are timed. */
export interface Editing extends Timeline, Timing {
  /** The files that OBS wrote during it, oldest first. */
  recordings: { startedAt: number; seconds: number }[];
  markers: Marker[];
  /** Lines to paste under the video. */
  chapters: string;
  /** The big moments name chapters too. */
  spoilers: boolean;
  /** The GM has edited the chapters. */
  edited: boolean;
  /** The last entry that counts. */
  upTo: number;
}

/** "1:02:03" or "2:03", as YouTube writes a time. */
export function videoTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
