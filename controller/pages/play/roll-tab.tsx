import { useEffect, useRef, useState } from 'preact/hooks';
import type { Beat } from '../../../engine/screen/beats.ts';
import type { Plate, PromptView } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { latestFirst } from '../connection/latest-first.ts';
import { Scroller } from '../controls/scroller.tsx';
import { OfferButtons } from '../offers/offer-button.tsx';
import { OfferSwitcher } from '../offers/offer-switcher.tsx';
import { Feed } from '../rolls/feed.tsx';
import { Panels } from '../widgets/panel.tsx';
import { Prompt } from './prompt.tsx';

interface Props {
  /** The prompt shows its own roll or card, so that one is left out here. */
  prompt: PromptView | undefined;
  /** The id of this player's character. */
  mine: string | undefined;
}

function LatestRolls({ prompt, mine }: Props) {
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
    <section ref={section} class="latest-rolls" aria-label="Latest rolls">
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

/** The latest rolls, above the player's next step. */
export function RollTab({ table, me }: { table: TableView; me: Plate | undefined }) {
  const [putOff, setPutOff] = useState<string>();
  const [first] = table.prompts;
  const prompt = first?.id === putOff ? undefined : first;
  // Someone whose character is gone may be offered the next one, and that is then their only step.
  const actions = me?.condition === 'gone' && table.panels.length ? [] : (me?.actions ?? []);
  const awaited = [...table.characters, ...table.foes].filter((plate) => plate.waiting && plate !== me);
  const resume = (): void => setPutOff(undefined);
  return (
    <>
      <LatestRolls prompt={prompt} mine={me?.id} />
      {prompt ? (
        <Prompt
          key={prompt.id}
          prompt={prompt}
          more={table.prompts.length - 1}
          onPutOff={actions.length ? () => setPutOff(prompt.id) : undefined}
        />
      ) : (
        <>
          {first && (
            <button type="button" class="edge-good" onClick={resume}>
              Still waiting: {first.title}
            </button>
          )}
          <Panels panels={table.panels} />
          {!me && !table.panels.length && <p class="idle">Your seat is ready. The GM will give you a character.</p>}
          {awaited.length > 0 && !table.panels.length && (
            <p class="muted">Waiting for {awaited.map(({ name }) => name).join(', ')}</p>
          )}
          {/* A big button says "press me": to someone who lies dying, it would look like the death roll. */}
          {actions.every((offer) => offer.extra) ? (
            <div class="row">
              <OfferButtons offers={actions} onDone={resume} />
            </div>
          ) : (
            <OfferSwitcher offers={actions} look="thumb" name="actions" onDone={resume} />
          )}
        </>
      )}
    </>
  );
}
