import type { Entry, EntryMessage, LiveMessage } from './messages.ts';

/** An entry that was taken down still changes the table, and has nothing to show. */
export const offStream = (entry: Entry): Entry => ({ ...entry, beats: [], rolls: [] });

/** The entries that a screen has been sent, and may not show until their release. */
export class HeldEntries {
  messages: EntryMessage[] = [];

  add(message: EntryMessage): void {
    this.messages.push(message);
  }

  /** Leaves nothing of that entry to be shown waiting again, as after a skip or a pause. */
  drop(seq: number): void {
    for (const message of this.messages) if (message.entry.seq === seq) message.entry = offStream(message.entry);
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
