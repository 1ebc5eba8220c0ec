import type { Tone } from './theme.ts';

interface FieldBase {
  id: string;
  label: string;
  /** Seldom needed: a page may fold it away. */
  extra?: boolean;
}

export interface Option {
  label: string;
  /** What picking it adds to the command. May be empty. */
  text: string;
  hint?: string;
  /** Among several picks, this one stands alone: "All". */
  alone?: boolean;
}

export interface ChoiceField extends FieldBase {
  kind: 'choice';
  options: Option[];
  several?: boolean;
  optional?: boolean;
  /** The `text` of each option picked at first. */
  initial?: string[];
}

export interface NumberField extends FieldBase {
  kind: 'number';
  /** Written as `part=N`; bare without one. */
  part?: string;
  /** Writes the part N times instead: `boon boon`. */
  repeat?: boolean;
  min: number;
  max: number;
  /** `null` is no number yet. */
  initial: number | null;
  optional?: boolean;
  /** `row` is a button for each number. The default is a stepper. */
  look?: 'row';
}

export interface ToggleField extends FieldBase {
  kind: 'toggle';
  text: string;
  initial?: boolean;
}

export interface TextField extends FieldBase {
  kind: 'text';
  /** Written as `part="…"`; only in quotes without one. */
  part?: string;
  /** Written as typed, with no quotes: a dice expression. */
  raw?: boolean;
  placeholder?: string;
  initial?: string;
  /** Left out of the command while it is empty. */
  optional?: boolean;
}

/** Dice to tap. Written as `N horror=H`, where N counts the horror dice too. */
export interface PoolField extends FieldBase {
  kind: 'pool';
  ordinary: number;
  horror: number;
  /** How many are picked at first, ordinary ones before horror dice. The default is one. */
  initial?: number;
}

export type Field = ChoiceField | NumberField | ToggleField | TextField | PoolField;

/** A command with some parts filled in, and pickers for the rest. Without fields, one tap sends it. */
export interface Offer {
  /** Unique among its neighbours, and the same from view to view. */
  id: string;
  label: string;
  command: string;
  fields?: Field[];
  /** The word on the button that sends it, if not its label. */
  verb?: string;
  note?: string;
  tone?: Tone;
  /** A question to answer before it is sent. */
  confirm?: string;
  /** Show the preview's odds on the button. */
  odds?: boolean;
  /** Seldom needed: it belongs in a menu. */
  extra?: boolean;
}

export interface PoolPick {
  ordinary: number;
  horror: number;
}

/** By kind of field: the picked options' texts, a number, a switch, typed text, tapped dice. */
export type FieldValue = string[] | number | null | boolean | string | PoolPick;
export type FormValues = Record<string, FieldValue>;
