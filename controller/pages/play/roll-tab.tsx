import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Plate } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { holdOn } from '../connection/held-rolls.ts';
import { changeForm, isBeingFilledIn } from '../offers/drafts.ts';
import { OfferButtons } from '../offers/offer-button.tsx';
import { OfferSwitcher } from '../offers/offer-switcher.tsx';
import { Panels } from '../widgets/panel.tsx';
import { LatestRolls } from './latest-rolls.tsx';
import { Prompt } from './prompt.tsx';

const ACTIONS = 'actions';

/** It takes the place of the player's next step, which depends on how the roll went. */
function HeldRoll({ released }: { released: boolean }) {
  return (
    <div class="prompt" role="status">
      <p class="muted">You have rolled</p>
      <h2 class="display tone-doom">{released ? 'The dice fall' : 'The dice wait'}</h2>
      {!released && <p class="muted">The GM is holding your roll. You will see how it went when everyone does.</p>}
    </div>
  );
}

/** The latest rolls, above the player's next step. */
export function RollTab({ table, me }: { table: TableView; me: Plate | undefined }) {
  const [first] = table.prompts;
  // Someone whose character is gone may be offered the next one, and that is then their only step.
  const actions = me?.condition === 'gone' && table.panels.length ? [] : (me?.actions ?? []);
  const mayAct = actions.some((offer) => !offer.extra);
  // What was open in one turn says nothing about the next.
  useEffect(() => {
    if (!mayAct) changeForm(ACTIONS, { open: undefined });
  }, [mayAct]);
  // A prompt does not take the place of a form that the player is filling in.
  const interrupts = useMemo(() => isBeingFilledIn(ACTIONS), [first?.id]);
  const [chosen, setChosen] = useState<{ prompt?: string; putOff: boolean }>();
  const putOff = mayAct && (chosen && chosen.prompt === first?.id ? chosen.putOff : interrupts);
  const hold = holdOn(me?.id);
  const prompt = putOff || hold ? undefined : first;
  const awaited = [...table.characters, ...table.foes].filter((plate) => plate.waiting && plate !== me);
  const resume = (): void => setChosen({ prompt: first?.id, putOff: false });
  return (
    <>
      <LatestRolls table={table} prompt={prompt} mine={me?.id} />
      {hold ? (
        <HeldRoll released={hold === 'released'} />
      ) : prompt ? (
        <Prompt
          key={prompt.id}
          prompt={prompt}
          more={table.prompts.length - 1}
          onPutOff={mayAct ? () => setChosen({ prompt: prompt.id, putOff: true }) : undefined}
        />
      ) : (
        <>
          {first && (
            <button type="button" class="edge-good" onClick={resume}>
              Waiting for you: {first.title}
            </button>
          )}
          <Panels panels={table.panels} />
          {!me && !table.panels.length && <p class="idle">Your seat is ready. The GM will give you a character.</p>}
          {awaited.length > 0 && !table.panels.length && (
            <p class="muted">Waiting for {awaited.map(({ name }) => name).join(', ')}</p>
          )}
          {/* A big button says "press me": to someone who lies dying, it would look like the death roll. */}
          {!mayAct ? (
            <div class="row">
              <OfferButtons offers={actions} form={ACTIONS} onDone={resume} />
            </div>
          ) : (
            <OfferSwitcher offers={actions} look="thumb" name={ACTIONS} onDone={resume} />
          )}
        </>
      )}
    </>
  );
}
