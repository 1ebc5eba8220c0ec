import type { PromptView } from '../../../../engine/screen/view.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { Section } from '../../controls/section.tsx';
import { OfferButton, OfferButtons } from '../../offers/offer-button.tsx';

function PromptRow({ prompt }: { prompt: PromptView }) {
  const { name, title, lines, dismiss } = prompt;
  const detail = (prompt.roll ? [prompt.kicker, ...lines] : lines).join(' · ');
  if (prompt.secret && secretsHidden.value) {
    return <li class="covered">A prompt is hidden with the secrets.</li>;
  }
  return (
    <li class={`card awaited ${prompt.tone === 'doom' ? 'edge-doom' : ''}`}>
      <b class="display clipped">{name}</b>
      <p class="grow" title={`${title}. ${detail}`}>
        <span class="clipped">
          {prompt.secret && <b class="caption">Secret </b>}
          {title}
        </span>
        <small class="muted clipped">{detail}</small>
      </p>
      <OfferButtons offers={prompt.offers} about={name} />
      {dismiss && (
        <OfferButton offer={dismiss} face={{ content: '✕', class: 'quiet muted', name: `Dismiss ${name}’s prompt` }} />
      )}
    </li>
  );
}

export function Prompts({ prompts }: { prompts: PromptView[] }) {
  if (!prompts.length) return null;
  return (
    <Section title="Waiting on">
      <ul class="stack tight">
        {prompts.map((prompt) => (
          <PromptRow key={prompt.id} prompt={prompt} />
        ))}
      </ul>
    </Section>
  );
}
