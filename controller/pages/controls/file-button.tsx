import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  /** What a screen reader calls the button, where its label says too little. */
  name?: string;
  /** The kinds of file that the picker shows at first. */
  accept?: string;
  onFile: (file: File) => unknown;
  /** While the button is there, a file may be dropped anywhere on the page. */
  takesDrops?: boolean;
}

/** Hands over a file's bytes untouched: the controller reads them, however they were saved. */
export function FileButton({ label, name, accept, onFile, takesDrops }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!takesDrops) return;
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      const [file] = event.dataTransfer?.files ?? [];
      if (file) onFile(file);
    };
    addEventListener('drop', take, { signal: listening.signal });
    return () => listening.abort();
  }, [takesDrops, onFile]);
  return (
    <>
      <button type="button" aria-label={name} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={async ({ currentTarget: picker }) => {
          const [file] = picker.files ?? [];
          if (file) await onFile(file);
          // Clearing the input lets the same file be picked again after it has been corrected.
          picker.value = '';
        }}
      />
    </>
  );
}
