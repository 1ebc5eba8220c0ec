import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  title: string;
  /** Small buttons at the end of the title's line. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, tools, class: look = '', children }: Props): VNode {
  const id = useId();
  return (
    <section class={`section ${look}`} aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
