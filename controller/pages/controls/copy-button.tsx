import { toast } from './toasts.tsx';

/** `navigator.clipboard` is missing on a LAN address, which is not a secure context. */
function copy(text: string, button: HTMLElement): void {
  let copied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    copied = true;
  };
  // Safari up to 18.2 copies only while something is selected. A dot is selected, so the text stays out of the page.
  const selected = Object.assign(document.createElement('span'), { className: 'to-select', textContent: '.' });
  button.after(selected);
  getSelection()?.selectAllChildren(selected);
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  selected.remove();
  if (copied) toast('Copied.', 'good');
  else toast('The browser would not copy it.', 'bad');
}

/** Copies text without showing it, so it is safe to press on stream. */
export function CopyButton(props: { text: string; label: string; name?: string; class?: string }) {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.name}
      onClick={(event) => copy(props.text, event.currentTarget)}
    >
      {props.label}
    </button>
  );
}
