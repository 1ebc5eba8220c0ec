import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { PromptView } from '../../../engine/screen/view.ts';
import { latestFirst } from '../connection/latest-first.ts';
import { Scroller } from '../controls/scroller.tsx';
import { Feed } from '../rolls/feed.tsx';

interface Props {
  /** The prompt shows its own roll or card, so that one is left out here. */
  prompt: PromptView | undefined;
  /** The id of this player's character. */
  mine: string | undefined;
}

export function LatestRolls({ prompt, mine }: Props): VNode {
  const inPrompt = (beat: Beat): boolean =>
    beat.kind === 'card' ? Boolean(prompt?.lines.includes(beat.body)) : beat.text === prompt?.roll?.text;
  const items = latestFirst().filter(({ entry }) => !entry.beats.some(inPrompt));
  const section = useRef<HTMLElement>(null);
  const own = items.find(({ entry }) => entry.beats.some((beat) => beat.kind === 'roll' && beat.subject === mine));
  // A long form may have pushed the rolls out of sight, so the player's own roll scrolls back to them.
  useEffect(() => {
    section.current?.parentElement?.scrollTo({ top: 0 });
  }, [own?.entry.seq]);
  return (
    <section ref={section} class="stage" aria-label="Latest rolls">
      <Scroller as="section" label="The newest" class="newest">
        <Feed items={items.slice(0, 1)} />
      </Scroller>
      <div class="earlier">
        <Feed
          items={items
            .slice(1)
            .filter(({ entry }) => entry.rolls.length)
            .slice(0, 5)}
        />
      </div>
    </section>
  );
}
