import type { ComponentChildren } from 'preact';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Entry } from '../../../wire/messages.ts';
import { DiceRow } from './dice-row.tsx';
import { RollResult, toneOf } from './roll-result.tsx';

export interface FeedItem {
  entry: Entry;
  /** How many of its beats have begun. */
  begun: number;
  /** How many of its beats may show their result. */
  landed: number;
  /** It waits for the GM's release, or is playing after one. */
  hold?: 'held' | 'released';
  undone?: boolean;
  /** It reads as a later amendment has left it. */
  amended?: boolean;
}

interface BeatProps {
  beat: Beat;
  landed: boolean;
  held?: boolean;
  brief?: boolean;
  /** Who sent its entry. */
  by?: string;
}

function BeatLine({ beat, landed, held, brief, by }: BeatProps) {
  if (beat.kind === 'roll' && !brief) return <RollResult roll={beat} landed={landed} held={held} />;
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

interface Props {
  brief?: boolean;
  /** Says which beats to leave out. */
  without?: (beat: Beat, item: FeedItem) => boolean;
}

/** An amendment opens with a note of how its entry read before. */
const AMENDED_FROM = 'Amended from: ';

const isOldReading = ({ amends }: Entry, beat: Beat): boolean =>
  amends !== undefined && beat.kind === 'note' && beat.text.startsWith(AMENDED_FROM);

function OldReading({ beat }: { beat: Beat }) {
  const was = beat.text.slice(AMENDED_FROM.length);
  return (
    <p class="clipped muted" title={was}>
      {AMENDED_FROM}
      <del>{was}</del>
    </p>
  );
}

function Lines({ item, brief, without }: Props & { item: FeedItem }) {
  const { entry, begun, landed, hold } = item;
  if (!entry.beats.length) return <p class="muted">{entry.summary}</p>;
  // The last beat names the sender, unless a roll has already named its roller.
  const signed = entry.rolls.length ? undefined : entry.beats.at(-1);
  return (
    <>
      {entry.secret?.whole && <p class="caption">Secret</p>}
      {entry.beats
        .slice(0, begun)
        .map(
          (beat, at) =>
            !without?.(beat, item) &&
            (isOldReading(entry, beat) ? (
              <OldReading key={at} beat={beat} />
            ) : (
              <BeatLine
                key={at}
                beat={beat}
                landed={at < landed}
                held={hold === 'held'}
                brief={brief}
                by={beat === signed ? entry.by : undefined}
              />
            )),
        )}
    </>
  );
}

interface FeedProps extends Props {
  items: FeedItem[];
  /** What stands at the start of an entry's line. */
  tools?: (item: FeedItem) => ComponentChildren;
}

export function Feed({ items, tools, ...props }: FeedProps) {
  return (
    <ol class="feed">
      {items.map((item) => (
        <li key={item.entry.seq} class={item.undone ? 'undone' : undefined}>
          {item.undone && <span class="unseen">Undone: </span>}
          {tools?.(item)}
          {item.amended && <p class="caption">As amended</p>}
          <Lines item={item} {...props} />
        </li>
      ))}
    </ol>
  );
}
