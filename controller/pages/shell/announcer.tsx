import type { VNode } from 'preact';
import { announced } from '../connection/table.ts';

/** Says each result to a screen reader, at its reveal. */
export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Results">
      {announced.value.map((entry) => (
        <p key={entry.seq}>{entry.summary}</p>
      ))}
    </div>
  );
}
