import type { ComponentChildren } from 'preact';

interface Props {
  as: 'main' | 'section';
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A part of the page that scrolls by itself. It takes the focus, so that a keyboard can scroll it too. */
export function Scroller({ as: Part, label, class: look = '', children }: Props) {
  return (
    <Part class={`scroller ${look}`} tabIndex={0} aria-label={label}>
      {children}
    </Part>
  );
}
