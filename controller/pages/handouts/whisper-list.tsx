import { useEffect, useState } from 'preact/hooks';
import type { Whispers } from '../../../wire/journal.ts';
import { lastSeen, markSeen } from './seen.ts';
import './handouts.css';

/** The newest is on top. It shows so many `atFirst`, and any that are unread, which then count as seen. */
export function WhisperList({ whispers, latest, atFirst }: Whispers & { atFirst: number }) {
  const [seen] = useState(lastSeen('whispers'));
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => markSeen('whispers', latest), [latest]);
  const shown = [...whispers]
    .reverse()
    .filter(({ at }, place) => showsAll || place < atFirst || (at > seen && seen < latest));
  if (!whispers.length) return null;
  return (
    <>
      <ol class="whispers" aria-label="Whispers, newest first">
        {shown.map(({ seq, text, fromGm }) => (
          <li key={seq} class={fromGm ? 'edge-mind' : 'edge-muted'}>
            {text}
          </li>
        ))}
      </ol>
      {shown.length < whispers.length && (
        <button type="button" class="quiet muted" onClick={() => setShowsAll(true)}>
          Show earlier whispers
        </button>
      )}
    </>
  );
}
