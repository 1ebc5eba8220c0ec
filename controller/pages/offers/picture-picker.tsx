import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MEDIA_LIMITS } from '../../../wire/limits.ts';
import { Problem, useAttempt } from '../controls/attempt.tsx';
import { DropZone } from '../controls/drop-zone.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { toast } from '../controls/toasts.tsx';
import { uploadPicture } from '../media/upload.ts';
import { useAddress } from '../media/use-media.ts';

interface Props {
  label: string;
  /** A media id, or empty. */
  id: string;
  onChange: (id: string) => void;
}

/** Stores a picture that is picked or dropped, and gives its id. */
export function PicturePicker({ label, id, onChange }: Props) {
  const address = useAddress(id);
  const [attempt, problem] = useAttempt();
  const [isStoring, setStoring] = useState(false);
  // Other fields may be filled in while the picture is on its way, and an older `onChange` would forget them.
  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(() => {
    if (!isStoring) return;
    const holdBack = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      toast('The picture is still on its way. Try again when it shows.', 'bad');
    };
    addEventListener('submit', holdBack, { capture: true });
    return () => removeEventListener('submit', holdBack, { capture: true });
  }, [isStoring]);

  async function take(file: File): Promise<void> {
    setStoring(true);
    await attempt(async () => {
      const stored = await uploadPicture(file, MEDIA_LIMITS.storedSide);
      latest.current(stored);
    });
    setStoring(false);
  }

  return (
    <DropZone class="row field picture-field" onFile={take}>
      <span class="field-label">{label}</span>
      {address && <img src={address} alt={`${label}, as picked`} />}
      <span class="grow muted">{isStoring ? 'Storing…' : !id && 'Drop one here, or'}</span>
      {id && (
        <button type="button" aria-label={`Remove: ${label}`} onClick={() => onChange('')}>
          Remove
        </button>
      )}
      <FileButton label="Choose a file" name={`Choose a file: ${label}`} accept="image/*" onFile={take} />
      <Problem text={problem} />
    </DropZone>
  );
}
