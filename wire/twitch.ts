import type { TwitchSettings } from './twitch-settings.ts';

export const VOTE_SECONDS = 30;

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
