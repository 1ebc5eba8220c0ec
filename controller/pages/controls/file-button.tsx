import { useRef } from 'preact/hooks';

/** Hands over a JSON file's bytes untouched: the controller reads them, however they were saved. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: Blob) => Promise<void> }) {
  const input = useRef<HTMLInputElement>(null);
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
          if (file) await onFile(new Blob([file], { type: 'application/json' }));
          // Clearing the input lets the same file be picked again after it has been corrected.
          picker.value = '';
        }}
      />
    </>
  );
}
