import { z } from 'zod';
import { RESULTS, TWITCH_LIMITS, type TwitchSettings, WHO_ROLLS } from '../../wire/twitch.ts';
import { twitchName } from '../campaigns/names.ts';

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

export function seconds(what: string, min: number, max: number): z.ZodNumber {
  const message = `${what} is a number of seconds from ${min} to ${max}.`;
  return z.number(message).min(min, message).max(max, message);
}

export const settingsSchema = z.strictObject({
  channel: twitchName,
  streamDelay: seconds('The stream delay', 0, TWITCH_LIMITS.streamDelay),
  whoRolls: z.enum(WHO_ROLLS, `"whoRolls" is one of: ${WHO_ROLLS.join(', ')}.`),
  cooldown: seconds('The cooldown', 0, TWITCH_LIMITS.cooldown),
  moderators: z.boolean('"moderators" is true or false.'),
  hideNames: z.boolean('"hideNames" is true or false.'),
  results: z.enum(RESULTS, `"results" is one of: ${RESULTS.join(', ')}.`),
  sharedChat: z.boolean('"sharedChat" is true or false.'),
});

/** Settings that an earlier release saved lack the newer ones. */
export const savedSettingsSchema = settingsSchema.extend({ sharedChat: z.boolean().default(false) });
