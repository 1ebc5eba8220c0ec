export const WHO_ROLLS = ['everyone', 'subscribers', 'nobody'] as const;
export const RESULTS = ['all', 'chat', 'none'] as const;

export const TWITCH_LIMITS = { streamDelay: 900, cooldown: 3600 } as const;
export const VOTE_LIMITS = { options: 9, question: 200, label: 500, seconds: 600 } as const;
export const VOTE_SECONDS = 30;

/** `PATCH /api/twitch` takes any of these. */
export interface TwitchSettings {
  channel: string | null;
  /** Seconds by which viewers lag behind the table. */
  streamDelay: number;
  whoRolls: (typeof WHO_ROLLS)[number];
  /** Seconds between one viewer's rolls. */
  cooldown: number;
  /** Moderators have the GM's commands. */
  moderators: boolean;
  hideNames: boolean;
  /** Which of the table's results are posted: all that the stream shows, those asked for in chat, or none. */
  results: (typeof RESULTS)[number];
  /** Answers are posted in a Shared Chat too, where Twitch copies them to every partner's channel. */
  sharedChat: boolean;
}

/** It never holds a token. */
export type TwitchLogin = {
  clientId: string | null;
  problem: string | null;
} /** `kept`: a token is held that is not in use, as while no channel is set. */ & (
  | { state: 'out'; kept?: true }
  | { state: 'waiting'; code: string; url: string }
  | { state: 'in'; name: string }
);

export interface TwitchStatus {
  state: 'off' | 'connecting' | 'connected' | 'failed';
  /** What is wrong, and how to mend it. */
  problem: string | null;
  /** What must be mended for answers to go out. A declined log-in or a Shared Chat is only in `login.problem`. */
  answersProblem: string | null;
  settings: TwitchSettings;
  login: TwitchLogin;
}

/** Whether there is a chat to hold a vote in. A connection that is being made counts. */
export const hasChat = (status: Pick<TwitchStatus, 'state'> | null | undefined): boolean =>
  status?.state === 'connected' || status?.state === 'connecting';
