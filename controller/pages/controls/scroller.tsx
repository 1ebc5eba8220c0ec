import type { ComponentChildren } from 'preact';

interface Props {
  as: 'main' | 'section';
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** An area of the page that scrolls by itself. It takes the focus, so that a keyboard can scroll it too. */
export function Scroller({ as: Tag, label, class: look = '', children }: Props) {
  return (
    <Tag class={`scroller ${look}`} tabIndex={0} aria-label={label}>
      {children}
    </Tag>
  );
}
