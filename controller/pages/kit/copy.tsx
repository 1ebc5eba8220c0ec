import type { VNode } from 'preact';
import { toast } from './toasts.tsx';

/** `navigator.clipboard` is missing on a LAN address, which is not a secure context. */
function copy(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (copied) toast('Copied.', 'good');
  else toast('The browser would not copy it.', 'bad');
}

/** Copies without showing, so it is safe on stream. */
export function CopyButton(props: { text: string; label: string; name?: string; class?: string }): VNode {
  return (
    <button type="button" class={props.class} aria-label={props.name} onClick={() => copy(props.text)}>
      {props.label}
    </button>
  );
}
