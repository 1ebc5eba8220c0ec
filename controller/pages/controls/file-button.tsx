import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  onFile: (file: File) => Promise<void>;
  /** While the button is there, a file may be dropped anywhere on the page. */
  takesDrops?: boolean;
}

/** Hands over a file's bytes untouched: the controller reads them, however they were saved. */
export function FileButton({ label, onFile, takesDrops }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!takesDrops) return;
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') void onFile(file);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [takesDrops, onFile]);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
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
