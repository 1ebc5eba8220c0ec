import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  title: string;
  /** Small buttons at the end of the title's line. */
  tools?: ComponentChildren;
  /** Puts the children on one card, which has this class too. */
  card?: 'stack' | 'panel';
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, tools, card, class: look = '', children }: Props) {
  const id = useId();
  return (
    <section class={`section stack ${look}`} aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {tools}
      </div>
      {card ? <div class={`card ${card}`}>{children}</div> : children}
    </section>
  );
}
