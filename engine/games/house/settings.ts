import { z } from 'zod';
import { type Content, onOrOff, type RulesFrom } from '../../play/index.ts';
import { ACTS } from './the-house/act-list.ts';

export const settings = {
  actsAboveOne: onOrOff('The house acts when its die beats one kept die, not both'),
  actsOnlyOnSuccess: onOrOff('The house acts only on a success'),
  callOnlyBefore: onOrOff('The house must be called upon before the roll'),
  ownTrackBanes: onOrOff("Consciousness, death and rest count only their own track's wounds as Banes"),
  endureWithResist: onOrOff('Consciousness, death and rest use the Rating that resists damage'),
  revealActsAtOnce: onOrOff("The house's acts are revealed on stream at once"),
};

const acts: Content<string[]> = {
  label: "The house's acts",
  about: 'One to a line, in the order that they happen. After the last comes the first again.',
  schema: z
    .array(z.string().trim().min(1, { abort: true }).max(500, { abort: true }))
    .min(1, 'The house needs at least one act.'),
  initial: ACTS,
  editor: { kind: 'lines' },
};

export const content = { acts };

export type HouseRules = RulesFrom<typeof settings, typeof content>;
