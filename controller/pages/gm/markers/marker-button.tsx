import { secretsHidden } from '../../connection/secrets.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { lastMarker, leaveMarker } from './marking.ts';
import { NoteButton } from './note-button.tsx';

export function MarkerButton() {
  const seq = lastMarker.value;
  return (
    <div class="row">
      <RequestButton class="grow" title="Mark this moment for the editor. Its key is M." onPress={leaveMarker}>
        Marker
      </RequestButton>
      {seq === undefined || secretsHidden.value ? (
        <button type="button" disabled>
          Add a note
        </button>
      ) : (
        <NoteButton seq={seq} label="Add a note" onSaved={() => (lastMarker.value = undefined)} />
      )}
    </div>
  );
}
