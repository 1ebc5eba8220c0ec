import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { PromptView } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { latestFirst } from '../connection/latest-first.ts';
import { Scroller } from '../controls/scroller.tsx';
import { Feed, type FeedItem } from '../rolls/feed.tsx';
import { foremost, hasOwnRoll, isAnothers } from './own-result.ts';
import { toldOnce } from './told-once.ts';

const MOST_EARLIER = 5;

interface Props {
  table: TableView;
  /** The prompt shows its own roll or card, so that one is left out here. */
  prompt: PromptView | undefined;
  /** The id of this player's character. */
  mine: string | undefined;
}

/** The player's own result or the newest entry in full, and beneath it as many other rolls as fit. */
export function LatestRolls({ table, prompt, mine }: Props) {
  const inPrompt = (beat: Beat): boolean =>
    beat.kind === 'card' ? Boolean(prompt?.lines.includes(beat.body)) : beat.text === prompt?.roll?.text;
  const items = toldOnce(latestFirst());
  const inFull = foremost(items, mine);
  const [first] = inFull;
  const own = first && hasOwnRoll(first.entry, mine);
  const section = useRef<HTMLElement>(null);
  // A long form may have pushed the rolls out of sight, so the player's own roll or next prompt scrolls back to them.
  useLayoutEffect(() => {
    if (own) section.current?.parentElement?.scrollTo({ top: 0 });
  }, [own && first.entry.seq, prompt?.id]);
  // CSS cannot take the lesser of a content's height and a length.
  useLayoutEffect(() => {
    section.current?.style.setProperty('--whole', `${section.current.querySelector('.feed')?.scrollHeight}px`);
  });

  const elsewhere = (beat: Beat, { entry }: FeedItem): boolean =>
    inPrompt(beat) || (Boolean(own) && isAnothers(beat, entry, mine, table.characters));
  const saysMore = (item: FeedItem): boolean =>
    !item.entry.beats.length || item.entry.beats.some((beat) => !elsewhere(beat, item));
  const isLeftOver = (beat: Beat, item: FeedItem): boolean =>
    beat.kind === 'roll' && !inPrompt(beat) && (!inFull.includes(item) || elsewhere(beat, item));
  const others = items.filter((item) => item.entry.beats.some((beat) => isLeftOver(beat, item)));
  return (
    <section ref={section} class={`latest-rolls ${own ? 'own' : ''}`} aria-label="Latest rolls">
      <Scroller as="section" label="The newest" class="newest">
        <Feed items={inFull.filter(saysMore)} without={elsewhere} />
      </Scroller>
      <div class="earlier">
        <Feed items={others.slice(0, MOST_EARLIER)} without={(beat, item) => !isLeftOver(beat, item)} />
      </div>
    </section>
  );
}
