import type { ComponentChildren } from 'preact';

interface Props {
  on: boolean;
  /** It was picked, and can no longer be. */
  gone?: boolean;
  title?: string;
  onClick: () => void;
  children: ComponentChildren;
}

/** A button that stays pressed: one of a few choices, or a flag. */
export function Pill({ on, gone, title, onClick, children }: Props) {
  return (
    <button type="button" class={gone ? 'pill gone-pill' : 'pill'} aria-pressed={on} title={title} onClick={onClick}>
      {children}
    </button>
  );
}
