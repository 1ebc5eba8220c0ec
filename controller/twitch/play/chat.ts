import type { TwitchSettings, TwitchStatus } from '../../../wire/twitch.ts';
import type { OutletTable } from '../../table/outlet.ts';
import type { Answers } from './answers.ts';

/** What each part of the chat game works with. */
export interface Chat {
  readonly table: OutletTable;
  readonly answers: Answers;
  status(): TwitchStatus;
  settings(): TwitchSettings;
  /** Waits out the stream delay, so that chat is told nothing before the stream shows it. */
  onceAired(work: () => void): void;
}
