import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Plate } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { OfferButtons } from '../offers/offer-button.tsx';
import { OfferSwitcher } from '../offers/offer-switcher.tsx';
import { Panels } from '../widgets/panel.tsx';
import { LatestRolls } from './latest-rolls.tsx';
import { Prompt } from './prompt.tsx';

/** The latest rolls, above the player's next step. */
export function RollTab({ table, me }: { table: TableView; me: Plate | undefined }): VNode {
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
