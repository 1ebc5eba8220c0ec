import { type ZodType, z } from 'zod';
import { LOOKS } from '../../../engine/screen/theme.ts';
import { clean, isLongerThan } from '../../../engine/text.ts';
import { CAST_LIMITS, THEME_LIMITS } from '../../../wire/limits.ts';
import { PALETTES, type Palette } from '../../../wire/palettes.ts';
import { FONT_ROLES, NO_THEME, type ThemeSettings } from '../../../wire/theme.ts';
import { colour } from '../../media/colour.ts';
import { atMost } from './entry.ts';

export const GM_ID = 'gm';
/** Those who have left the table are remembered too, for undo and for their namesakes. */
export const MOST_IN_CAST = 500;
const MOST_SOUNDS = 200;

const NOT_AN_ID = 'This is not a media id. Send the file to /api/media, which gives its id.';
export const mediaId = z.string(NOT_AN_ID).regex(/^[\da-f]{64}$/, NOT_AN_ID);

const typedText = (longest: number, subject: string): ZodType<string, string> =>
  z
    .string()
    .transform(clean)
    .refine((text) => !isLongerThan(longest, text), `${subject} may have at most ${longest} characters.`);

export const castShape = {
  player: typedText(CAST_LIMITS.player, 'A performer’s name'),
  pronouns: typedText(CAST_LIMITS.pronouns, 'Pronouns'),
  portrait: mediaId,
  lastWords: typedText(CAST_LIMITS.lastWords, 'Last words'),
};

const castRecord = z
  .object({
    ...castShape,
    foe: z.literal(true),
    /** The id of the foe whose art this one shares. */
    artFrom: z.string().max(100),
  })
  .partial()
  .extend({ id: z.string().max(100), name: z.string().max(200) });

export type CastRecord = z.infer<typeof castRecord>;
export const castRecords = atMost(MOST_IN_CAST, 'members of the cast', castRecord);

export const COLOUR_ROLES = Object.keys(PALETTES.gothic) as (keyof Palette)[];
export const showTitle = typedText(THEME_LIMITS.title, 'A title');

export const themeSettings: ZodType<ThemeSettings, unknown> = z.object({
  look: z.enum(LOOKS).nullable().default(null),
  title: showTitle
    .nullable()
    .default(null)
    .transform((title) => title || null),
  logo: mediaId.nullable().default(null),
  colors: z.partialRecord(z.enum(COLOUR_ROLES), colour).default({}),
  fonts: z.partialRecord(z.enum(FONT_ROLES), mediaId).default({}),
  sounds: z
    .record(z.string().regex(/^[a-z][\w-]{0,39}$/), mediaId)
    .refine((sounds) => Object.keys(sounds).length <= MOST_SOUNDS, `A theme has at most ${MOST_SOUNDS} sounds.`)
    .default({}),
});

export interface CastAndTheme {
  cast: CastRecord[];
  theme: ThemeSettings;
}

export const NO_CAST_OR_THEME: CastAndTheme = { cast: [], theme: NO_THEME };

/** A campaign still opens if these cannot be read. One that an earlier release stored has neither. */
export const storedCastAndTheme = z.object({ cast: castRecords.catch([]), theme: themeSettings.catch(NO_THEME) });
