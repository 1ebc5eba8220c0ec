import type { ComponentChildren } from 'preact';

interface Props {
  on: boolean;
  /** It was picked, and can no longer be. */
  gone?: boolean;
  title?: string;
  onClick: () => void;
  children: ComponentChildren;
}

/** A button that stays pressed: one of a few choices, or a flag. The second half of a double tap does not undo the first. */
export function Pill({ on, gone, title, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={gone ? 'pill gone-pill' : 'pill'}
      aria-pressed={on}
      title={title}
      onClick={({ detail }) => detail !== 2 && onClick()}
    >
      {children}
    </button>
  );
}
