import { z } from 'zod';
import { countedSyntax, flagSyntax, yesNoSyntax } from '../language/readers/keywords.ts';
import { LIMITS } from '../limits.ts';
import type { Declared, Part } from './part.ts';

/** A keyword alone: `mental`. */
export const flag = ({ aliases, ...field }: Declared = {}): Part<boolean> => ({
  schema: z.boolean(),
  holds: 'true or false',
  resolve: (arg) => arg,
  absent: () => false,
  syntax: flagSyntax(aliases),
  picker: { kind: 'toggle', ...field },
});

/** A keyword that counts each time that it is typed: `boon boon`. In a move, `true` is once. */
export const counted = ({ aliases, ...field }: Declared = {}): Part<number, number | boolean> => ({
  schema: z.union([z.boolean(), z.int().min(0).max(LIMITS.dice)]),
  holds: `a count from 0 to ${LIMITS.dice}`,
  resolve: Number,
  absent: () => 0,
  syntax: countedSyntax(aliases),
  picker: { kind: 'number', min: 0, max: 5, initial: 0, ...field },
});

const NO_OR_YES = [
  { label: 'No', value: false },
  { label: 'Yes', value: true },
];

/** `fearless=yes`. Unlike a flag, it can also say no. */
export const yesNo = ({ aliases, ...field }: Declared = {}): Part<boolean | undefined> => ({
  schema: z.boolean(),
  holds: 'true or false',
  resolve: (arg) => arg,
  absent: () => undefined,
  syntax: yesNoSyntax(aliases),
  picker: { kind: 'choice', options: NO_OR_YES, ...field },
});
