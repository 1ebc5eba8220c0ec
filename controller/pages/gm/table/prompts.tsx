import type { ComponentChild } from 'preact';
import { useRef } from 'preact/hooks';
import type { PromptView } from '../../../../engine/screen/view.ts';
import type { TableView } from '../../../../wire/messages.ts';
import { holdOn } from '../../connection/held-rolls.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { Section } from '../../controls/section.tsx';
import { OfferButton, OfferButtons } from '../../offers/offer-button.tsx';

function PromptRow({ prompt }: { prompt: PromptView }) {
  const { name, title, lines, dismiss } = prompt;
  const detail = [prompt.kicker, ...lines].filter((line) => line !== 'The GM asks').join(' · ');
  if (prompt.secret && secretsHidden.value) {
    return <li class="covered">A prompt is hidden with the secrets.</li>;
  }
  const lead = (
    <p class="whole">
      <b>{title}</b> <span class="muted">{detail}</span>
    </p>
  );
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
      <span class="row answers">
        <OfferButtons offers={prompt.offers} about={name} lead={lead} />
        {dismiss && (
          <OfferButton
            offer={dismiss}
            face={{ content: '✕', class: 'quiet muted', name: `Dismiss ${name}’s prompt` }}
          />
        )}
      </span>
    </li>
  );
}

const ANSWERED = { held: 'Has rolled, and the result is held', released: 'The dice fall', none: 'Nothing more' };

function AnsweredRow({ name, words }: { name: string; words: string }) {
  return (
    <li class="card awaited muted">
      <b class="display clipped">{name}</b>
      <p class="grow">{words}</p>
    </li>
  );
}

/**
 * Each character or foe keeps their place in the list, since the engine puts a consequence first, which would move
 * every row. While the pointer is over the list, even a row that has been answered stays.
 */
export function Prompts({ table }: { table: TableView }) {
  const { prompts, characters, foes } = table;
  const order = useRef<string[]>([]);
  const list = useRef<HTMLUListElement>(null);
  const waiting = prompts.map(({ subject }) => subject);
  const isPointedAt = waiting.length > 0 && list.current?.matches(':hover');
  order.current = [...new Set([...order.current.filter((id) => isPointedAt || waiting.includes(id)), ...waiting])];
  if (!prompts.length) return null;

  function rowsOf(subject: string) {
    const theirs = prompts.filter((prompt) => prompt.subject === subject);
    const hold = holdOn(subject);
    if (theirs.length && !hold) return theirs.map((prompt) => <PromptRow key={prompt.id} prompt={prompt} />);
    const name = [...characters, ...foes].find(({ id }) => id === subject)?.name;
    return name && <AnsweredRow key={subject} name={name} words={ANSWERED[hold ?? 'none']} />;
  }

  return (
    <Section title="Waiting on">
      <ul ref={list} class="stack tight">
        {order.current.flatMap<ComponentChild>(rowsOf)}
      </ul>
    </Section>
  );
}
