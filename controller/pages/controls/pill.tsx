import type { ComponentChildren } from 'preact';

/** A button that stays pressed: one of a few choices, or a flag. */
export function Pill(props: { on: boolean; title?: string; onClick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="pill" aria-pressed={props.on} title={props.title} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
