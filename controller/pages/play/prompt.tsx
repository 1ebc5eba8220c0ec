import type { PromptView } from '../../../engine/screen/view.ts';
import { dotted } from '../../../engine/text.ts';
import { OfferButton } from '../offers/offer-button.tsx';
import { OfferForm } from '../offers/offer-form.tsx';
import { DiceRow } from '../rolls/dice-row.tsx';
import { Sum } from '../rolls/roll-result.tsx';

interface Props {
  prompt: PromptView;
  /** How many more prompts wait behind this one. */
  more: number;
  onPutOff?: () => void;
}

export function Prompt({ prompt, more, onPutOff }: Props) {
  const [main, ...others] = prompt.offers;
  const repeatsSum = prompt.kicker === `${prompt.roll?.total} ${prompt.roll?.needs}`;
  return (
    <>
      <div class="prompt">
        <p class="muted">
          {dotted(!repeatsSum && prompt.kicker, prompt.secret && 'in secret', more > 0 && `${more} more waiting`)}
        </p>
        {prompt.roll && <DiceRow roll={prompt.roll} />}
        {prompt.roll && <Sum roll={prompt.roll} />}
        <h2 class={`display tone-${prompt.tone ?? 'ink'}`}>{prompt.title}</h2>
        {prompt.lines.map((line) => (
          <p key={line} class="muted">
            {line}
          </p>
        ))}
        {onPutOff && (
          <button type="button" class="quiet muted put-off" onClick={onPutOff}>
            Do something else first
          </button>
        )}
      </div>
      {main && (
        <OfferForm key={main.id} offer={main} look="thumb">
          {others.length > 0 && (
            <div class="row other-answers">
              {others.map((offer) => (
                <OfferButton key={offer.id} offer={offer} noted />
              ))}
            </div>
          )}
        </OfferForm>
      )}
    </>
  );
}
