import type { Look, Tone } from '../engine/screen/theme.ts';

/** Colours, each as `#rrggbb`. Every tone must be readable on `ground` and on `panel`. */
export interface Palette extends Record<Tone, string> {
  ground: string;
  panel: string;
  /** Frames, rules and titles. */
  accent: string;
  /** What creeps in from the edges as dread rises. */
  edge: string;
}

export const PALETTES: Record<Look, Palette> = {
  gothic: {
    ground: '#0d0b0e',
    panel: '#19151b',
    ink: '#ece3d0',
    muted: '#a79f94',
    good: '#d9b464',
    bad: '#e0434b',
    mind: '#a590f0',
    doom: '#ff6a2b',
    accent: '#d9b464',
    edge: '#2a0703',
  },
  'case-file': {
    ground: '#07110e',
    panel: '#10201b',
    ink: '#efe7cf',
    muted: '#a3b0a0',
    good: '#dcb85f',
    bad: '#ef6a5b',
    mind: '#8fc7e8',
    doom: '#62e39a',
    accent: '#dcb85f',
    edge: '#02200f',
  },
  'security-tape': {
    ground: '#0c0e0c',
    panel: '#171a16',
    ink: '#f1f6f2',
    muted: '#a3ab9c',
    good: '#8fe0c4',
    bad: '#f0625a',
    mind: '#b3a6f5',
    doom: '#dcd83e',
    accent: '#dcd83e',
    edge: '#232305',
  },
  woodcut: {
    ground: '#17110a',
    panel: '#2b2114',
    ink: '#f1e2bd',
    muted: '#bda883',
    good: '#b9cf7e',
    bad: '#f4765f',
    mind: '#9cc3dc',
    doom: '#e6a93c',
    accent: '#e6a93c',
    edge: '#1f1405',
  },
};
