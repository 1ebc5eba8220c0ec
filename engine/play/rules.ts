import { type ZodType, z } from 'zod';

export type SettingValue = boolean | number | string;

/** A table setting. Its kind follows from `initial`; a string has `options`, a number a range. */
export interface Setting<T extends SettingValue = SettingValue> {
  label: string;
  initial: T;
  options?: { value: T; label: string }[];
  min?: number;
  max?: number;
}

export interface Column {
  key: string;
  label: string;
  /** An empty number is null. */
  kind: 'number' | 'text';
}

/** Something the GM may replace: the house's acts, a table, a set of cards. */
export interface Content<T = unknown> {
  label: string;
  about: string;
  /** Takes all that any release has stored. */
  schema: ZodType<T>;
  /** Checks what the GM loads now, where that must be stricter than `schema`. */
  upload?: ZodType<T>;
  initial: T;
  /** `lines` is a list of strings, `rows` a list of objects whose other keys are kept, `file` any JSON. */
  editor: { kind: 'lines' } | { kind: 'rows'; columns: Column[] } | { kind: 'file' };
}

export const SHARED_SETTINGS = {
  playersEnterDice: { label: 'Players may enter real dice', initial: false },
  playersEditNumbers: { label: 'Players may edit their own numbers', initial: false },
  showFoesNumbers: { label: 'Revealed foes show their numbers', initial: false },
} satisfies Record<string, Setting<boolean>>;

/** Settings and content: stored apart from the game's state, and handed to the rules read-only. */
interface Rules<Settings = Record<string, SettingValue>, Contents = Record<string, unknown>> {
  settings: Readonly<Settings & Record<keyof typeof SHARED_SETTINGS, boolean>>;
  content: Readonly<Contents>;
}

/** The rules of any game. */
export type AnyRules = Rules<unknown, unknown>;

interface Declared {
  settings: Record<string, Setting>;
  content: Record<string, Content>;
}

export const settingsOf = (game: Declared): Record<string, Setting> => ({ ...game.settings, ...SHARED_SETTINGS });

export function settingSchema({ initial, options, min = 0, max = 1000 }: Setting): ZodType<SettingValue> {
  if (options) return z.literal(options.map(({ value }) => value));
  return typeof initial === 'number' ? z.int().min(min).max(max) : z.boolean();
}

/** What the GM has changed, over the defaults. */
export function rulesOf(
  game: Declared,
  changed: { settings?: Record<string, unknown>; content?: Record<string, unknown> } = {},
): Rules {
  const over = (declared: Record<string, { initial: unknown }>, own: Record<string, unknown> = {}): object =>
    Object.fromEntries(Object.entries(declared).map(([id, { initial }]) => [id, own[id] ?? initial]));
  return { settings: over(settingsOf(game), changed.settings), content: over(game.content, changed.content) } as Rules;
}

/** The type of a game's rules, from its declarations. */
export type RulesFrom<Settings extends Declared['settings'], Contents extends Declared['content']> = Rules<
  { [Id in keyof Settings]: Settings[Id] extends Setting<infer T> ? T : never },
  { [Id in keyof Contents]: Contents[Id] extends Content<infer T> ? T : never }
>;

export const onOrOff = (label: string, initial = false): Setting<boolean> => ({ label, initial });
