// These stand apart from the schemas that use them, so that a page can name a limit without loading zod.

export const REACTION_LIMITS = { count: 50, seconds: 600 } as const;
export const TWITCH_LIMITS = { streamDelay: 900, cooldown: 3600 } as const;
export const VOTE_LIMITS = { options: 9, question: 200, label: 500, seconds: 600 } as const;
