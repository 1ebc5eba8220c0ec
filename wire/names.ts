import { type ZodType, z } from 'zod';
import { clean } from '../engine/text.ts';

/** A name as someone typed it, tidied. */
export const typedName = (longest: number): ZodType<string, string> =>
  z
    .string()
    .transform(clean)
    .pipe(z.string().min(1, 'A name cannot be empty.').max(longest, `A name has at most ${longest} characters.`));

export const campaignName = typedName(80);

const NOT_ON_TWITCH =
  'A Twitch name is the last part of its address, twitch.tv/NAME: up to 25 letters, digits and underscores.';

/** A login or a channel: `Name`, `#name`, `@name`, or the address of its page, chat or dashboard. An empty one is none. */
export const twitchName = z
  .string(NOT_ON_TWITCH)
  .transform((typed) =>
    clean(typed)
      .toLowerCase()
      .replace(/^(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/(?:(?:popout|moderator|embed|u)\/)*([^/?#]+).*$/, '$1')
      .replace(/^[#@]|\/$/g, ''),
  )
  .pipe(z.string().regex(/^\w{0,25}$/, NOT_ON_TWITCH))
  .transform((name) => name || null)
  .nullable();
