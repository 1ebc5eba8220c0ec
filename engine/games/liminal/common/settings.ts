import { z } from 'zod';
import type { Content, RulesFrom } from '../../../play/index.ts';
import { FALLOUTS } from './tables.ts';

export const settings = {};

const entry = z.object({
  number: z.int().min(1),
  title: z.string().trim().min(1).max(40),
  text: z.string().trim().min(1).max(300),
});

export type FalloutEntry = z.infer<typeof entry>;

const fallouts: Content<FalloutEntry[]> = {
  label: 'Stress fallout',
  about: 'Reword any entry, or add your own from 21 up. The rolls and changes of 1 to 20 stay with their numbers.',
  schema: z
    .array(entry)
    .min(FALLOUTS.length, 'The table needs its first twenty entries.')
    .max(100)
    .refine(
      (rows) => rows.every(({ number }, at) => number === at + 1),
      'The numbers must run from 1, in order and with no gap.',
    ),
  initial: FALLOUTS.map(({ number, title, text }) => ({ number, title, text })),
  editor: {
    kind: 'rows',
    columns: [
      { key: 'number', label: 'Roll', kind: 'number' },
      { key: 'title', label: 'Name', kind: 'text' },
      { key: 'text', label: 'What it does', kind: 'text' },
    ],
  },
};

export const content = { fallouts };

export type LiminalRules = RulesFrom<typeof settings, typeof content>;
