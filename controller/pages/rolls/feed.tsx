import type { VNode } from 'preact';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Entry } from '../../../wire/messages.ts';
import { heard, log, type Playing, playing } from '../kit/table.ts';
import { DiceRow } from './dice-row.tsx';
import { RollResult, toneOf } from './roll-result.tsx';

interface BeatProps {
  beat: Beat;
  landed: boolean;
  brief?: boolean;
  /** Who sent its entry. */
  by?: string;
}

function BeatLine({ beat, landed, brief, by }: BeatProps): VNode | null {
  if (beat.kind === 'roll' && !brief) return <RollResult roll={beat} landed={landed} />;
  if (beat.kind === 'roll') {
    return (
      <p class={`brief-roll tone-${landed ? toneOf(beat) : 'muted'}`}>
        <DiceRow roll={beat} landed={landed} /> {landed ? beat.text : `${beat.who} rolls…`}
        {beat.entered && <small class="muted"> Real dice.</small>}
      </p>
    );
  }
  if (!landed || !beat.text) return null;
  if (beat.kind !== 'card' || brief) {
    return (
      <p class={`tone-${toneOf(beat)}`}>
        {beat.text}
        {by && <small class="muted"> By {by}.</small>}
      </p>
    );
  }
  return (
    <div class={`turned-card edge-${toneOf(beat)}`}>
      <p class="caption">{beat.kicker}</p>
      <p class="display">{beat.title}</p>
      <p>{beat.body}</p>
    </div>
  );
}

function Lines({ entry, begun, landed, brief }: Playing & { brief?: boolean }): VNode {
  if (!entry.beats.length) return <p class="muted">{entry.summary}</p>;
  // A roll names its roller already.
  const signed = entry.rolls.length ? undefined : entry.beats.at(-1);
  return (
    <>
      {entry.secret?.whole && <p class="caption">Secret</p>}
      {entry.beats.slice(0, begun).map((beat, at) => (
        <BeatLine key={at} beat={beat} landed={at < landed} brief={brief} by={beat === signed ? entry.by : undefined} />
      ))}
    </>
  );
}

function undoneIn(entries: Entry[]): Set<number> {
  const undone = new Set<number>();
  for (const { undoes, redoes } of entries) {
    if (undoes) undone.add(undoes);
    if (redoes) undone.delete(redoes);
  }
  return undone;
}

/** What has happened, newest first, under the dice that are still in the air. */
export function latestFirst(): Playing[] {
  const revealed = log.value.map((entry) => ({ entry, begun: Infinity, landed: Infinity }));
  return [...revealed, ...playing.value.filter(({ begun }) => begun > 0)].reverse();
}

export function Feed({ items, brief }: { items: Playing[]; brief?: boolean }): VNode {
  const undone = undoneIn([...log.value, ...playing.value.map(({ entry }) => entry)]);
  return (
    <ol class="feed">
      {items.map((item) => (
        <li key={item.entry.seq} class={undone.has(item.entry.seq) ? 'undone' : undefined}>
          {undone.has(item.entry.seq) && <span class="unseen">Undone: </span>}
          <Lines {...item} brief={brief} />
        </li>
      ))}
    </ol>
  );
}

/** Says each result to a screen reader, at its reveal. */
export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Results">
      {heard.value.map((entry) => (
        <p key={entry.seq}>{entry.summary}</p>
      ))}
    </div>
  );
}
