// These stand apart from the schemas that use them, so that a page can name a limit without loading zod.

export const REACTION_LIMITS = { count: 50, seconds: 600 } as const;
export const TWITCH_LIMITS = { streamDelay: 900, cooldown: 3600 } as const;
export const VOTE_LIMITS = { options: 9, question: 200, label: 500, seconds: 600 } as const;
/** `side` is in pixels. A picture that is larger than `storedSide` is scaled down to it. */
export const MEDIA_LIMITS = { bytes: 10 * 2 ** 20, side: 8192, storedSide: 1920 } as const;
/** All the files that one campaign uses, each counted once. */
export const CAMPAIGN_MEDIA_LIMITS = { bytes: 500 * 2 ** 20, files: 4000 } as const;
export const CAST_LIMITS = { player: 40, pronouns: 24, lastWords: 140 } as const;
export const THEME_LIMITS = { title: 60 } as const;
