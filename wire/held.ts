import type { EntryMessage, LiveMessage } from './messages.ts';

/** The entries that a screen has been sent, and may not show until their release. */
export class HeldEntries {
  messages: EntryMessage[] = [];

  add(message: EntryMessage): void {
    this.messages.push(message);
  }

  /** Gives each message as it would have come just now. */
  release({ cues }: Extract<LiveMessage, { type: 'release' }>): EntryMessage[] {
    return this.messages.splice(0).flatMap((message) => {
      const cue = cues.find(({ seq }) => seq === message.entry.seq)?.cue;
      return cue ? [{ ...message, cue }] : [];
    });
  }

  clear(): void {
    this.messages = [];
  }
}
