import { useEffect } from 'preact/hooks';
import type { Whispers } from '../../../wire/journal.ts';
import { markSeen } from './seen.ts';
import './handouts.css';

/** The newest is on top, beneath the form, so that the form holds still. To show them is to have seen them. */
export function WhisperList({ whispers, latest }: Whispers) {
  useEffect(() => markSeen('whispers', latest), [latest]);
  if (!whispers.length) return null;
  return (
    <ol class="whispers" aria-label="Whispers, newest first">
      {[...whispers].reverse().map(({ seq, text, fromGm }) => (
        <li key={seq} class={fromGm ? 'edge-mind' : 'edge-muted'}>
          {text}
        </li>
      ))}
    </ol>
  );
}
