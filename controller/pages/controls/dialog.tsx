import { signal } from '@preact/signals';
import { type ComponentChildren, createPortal } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Toasts } from './toasts.tsx';

/** Everything behind a modal dialog is inert, so toasts are drawn in the last of these. */
export const openDialogs = signal<string[]>([]);

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input[type=text], textarea')?.focus();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      // The browser gives the focus back only if the dialog is closed before it is removed.
      dialog?.close();
      openDialogs.value = openDialogs.value.filter((each) => each !== id);
    };
  }, []);
  return createPortal(
    <dialog ref={element} class={wide ? 'wide' : undefined} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
      {openDialogs.value.at(-1) === id && <Toasts />}
    </dialog>,
    document.body,
  );
}

interface DialogButtonProps {
  label: ComponentChildren;
  /** What a screen reader calls the button, where its label says too little. */
  name?: string;
  title: string;
  class?: string;
  wide?: boolean;
  /** The button has left the page while its dialog was open. */
  onLost?: () => void;
  children: (close: () => void) => ComponentChildren;
}

export function DialogButton({ label, name, title, wide, onLost, children, class: look }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const ifLost = useRef<() => void>(undefined);
  ifLost.current = open ? onLost : undefined;
  useLayoutEffect(() => () => ifLost.current?.(), []);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={look} aria-label={name} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
