import { z } from 'zod';
import { TWITCH_LIMITS } from './limits.ts';
import { twitchName } from './names.ts';

const WHO_ROLLS = ['everyone', 'subscribers', 'nobody'] as const;
const RESULTS = ['all', 'chat', 'none'] as const;

export function seconds(what: string, min: number, max: number): z.ZodNumber {
  const message = `${what} is a number of seconds from ${min} to ${max}.`;
  return z.number(message).min(min, message).max(max, message);
}

/** `PATCH /api/twitch` takes any of these. */
export const settingsSchema = z.strictObject({
  channel: twitchName,
  /** Seconds by which viewers lag behind the table. */
  streamDelay: seconds('The stream delay', 0, TWITCH_LIMITS.streamDelay),
  whoRolls: z.enum(WHO_ROLLS, `"whoRolls" is one of: ${WHO_ROLLS.join(', ')}.`),
  /** Seconds between one viewer's rolls. */
  cooldown: seconds('The cooldown', 0, TWITCH_LIMITS.cooldown),
  /** Moderators have the GM's commands. */
  moderators: z.boolean('"moderators" is true or false.'),
  hideNames: z.boolean('"hideNames" is true or false.'),
  /** Which of the table's results are posted: all that the stream shows, those asked for in chat, or none. */
  results: z.enum(RESULTS, `"results" is one of: ${RESULTS.join(', ')}.`),
  /** Answers are posted in a Shared Chat too, where Twitch copies them to every partner's channel. */
  sharedChat: z.boolean('"sharedChat" is true or false.'),
});
export type TwitchSettings = z.infer<typeof settingsSchema>;

/** Settings that an earlier release saved lack the newer ones. */
export const savedSettingsSchema = settingsSchema.extend({ sharedChat: z.boolean().default(false) });

export const DEFAULT_SETTINGS: TwitchSettings = {
  channel: null,
  streamDelay: 0,
  whoRolls: 'everyone',
  cooldown: 30,
  moderators: false,
  hideNames: false,
  results: 'all',
  sharedChat: false,
};
