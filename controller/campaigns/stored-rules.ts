import type { ZodType } from 'zod';
import type { Game } from '../../engine/play/game.ts';
import { rulesOf, settingSchema, settingsOf } from '../../engine/play/rules.ts';
import type { EditedRules } from '../store/records/campaigns.ts';

function readable<Part>(
  parts: Record<string, Part>,
  stored: Record<string, unknown>,
  schemaOf: (part: Part) => ZodType,
): Record<string, unknown> {
  const edited = Object.entries(parts).filter(([id]) => id in stored);
  return Object.fromEntries(edited.map(([id, part]) => [id, schemaOf(part).safeParse(stored[id]).data]));
}

const readableRules = (
  game: Game,
  { settings, content }: EditedRules,
): Record<keyof EditedRules, Record<string, unknown>> => ({
  settings: readable(settingsOf(game), settings, settingSchema),
  content: readable(game.content, content, ({ schema }) => schema),
});

/** A stored setting or content that does not fit its schema gives way to Doomcast's own, and stays stored as it is. */
export const storedRules = (game: Game, stored: EditedRules): ReturnType<typeof rulesOf> =>
  rulesOf(game, readableRules(game, stored));

/** The labels of what `storedRules` passes over. */
export function unreadableRules(game: Game, stored: EditedRules): string[] {
  const { settings, content } = readableRules(game, stored);
  const lost = (parts: Record<string, { label: string }>, read: Record<string, unknown>): string[] =>
    Object.entries(parts).flatMap(([id, { label }]) => (id in read && read[id] === undefined ? label : []));
  return [...lost(settingsOf(game), settings), ...lost(game.content, content)];
}
