import type { ComponentChildren } from 'preact';
import { Problem, useAttempt } from '../../controls/attempt.tsx';
import { DropZone } from '../../controls/drop-zone.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';

interface Props {
  label: string;
  accept: string;
  /** The media id of the show's own file, if it has one. */
  id: string | null | undefined;
  /** Stores a file, and gives its id. */
  store: (file: File) => Promise<string>;
  onChange: (id: string | null) => Promise<unknown>;
  /** Shows or plays the file. */
  children?: ComponentChildren;
}

/** A logo, a font or a sound, for which the show may have a file in place of the look's own. */
export function FileRow({ label, accept, id, store, onChange, children }: Props) {
  const [attempt, problem] = useAttempt();
  const take = (file: File) => attempt(async () => onChange(await store(file)));
  return (
    <DropZone class="theme-row" onFile={take}>
      <p class="grow">{label}</p>
      {children}
      {id && (
        <RequestButton name={`Reset: ${label}`} onPress={() => attempt(() => onChange(null))}>
          Reset
        </RequestButton>
      )}
      <FileButton label="Replace" name={`Replace: ${label}`} accept={accept} onFile={take} />
      <Problem text={problem} />
    </DropZone>
  );
}
