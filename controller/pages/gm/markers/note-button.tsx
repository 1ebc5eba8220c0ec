import { DialogButton } from '../../controls/dialog.tsx';
import { LineForm } from '../../controls/form.tsx';
import { noteMarker } from './marking.ts';

interface Props {
  /** The marker's entry. */
  seq: number;
  note?: string;
  label: string;
  name?: string;
  class?: string;
  onSaved?: () => void;
}

/** Gives a marker a note, and leaves it at its time. */
export function NoteButton({ seq, note, onSaved, ...button }: Props) {
  return (
    <DialogButton {...button} title="A note for the editor">
      {(close) => (
        <LineForm
          label="Note"
          verb="Save"
          initial={note}
          onSubmit={async (text) => {
            if (text !== (note ?? '') && !(await noteMarker(seq, text))) return;
            close();
            onSaved?.();
          }}
        />
      )}
    </DialogButton>
  );
}
