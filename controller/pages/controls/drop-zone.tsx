import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** Lets files be dropped on the page. Otherwise the browser opens them, and may leave the page to do so. */
export function allowDrops(): void {
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, (event) => holdsFiles(event) && event.preventDefault());
}

interface Props {
  class: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}

/** Takes a file that is dropped on it. Put a `FileButton` inside, for those who do not drag. */
export function DropZone({ class: look, onFile, children }: Props) {
  const [isOver, setOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The button inside does the same.
    <div
      class={`${look} ${isOver ? 'dragged-over' : ''}`}
      onDragOver={(event) => setOver(holdsFiles(event))}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        const [file] = event.dataTransfer?.files ?? [];
        if (file) onFile(file);
      }}
    >
      {children}
    </div>
  );
}
