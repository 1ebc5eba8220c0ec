import { secretsHidden } from '../../connection/secrets.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { lastMarker, leaveMarker, MARKER_KEY } from './marking.ts';
import { NoteButton } from './note-button.tsx';
import './markers.css';

export function MarkerButton() {
  const seq = lastMarker.value;
  return (
    <>
      <RequestButton name="Marker" class="marker-button" title="Mark this moment for the editor" onPress={leaveMarker}>
        Marker <kbd>{MARKER_KEY}</kbd>
      </RequestButton>
      {seq === undefined || secretsHidden.value ? (
        <button type="button" disabled>
          Add a note
        </button>
      ) : (
        <NoteButton seq={seq} label="Add a note" onSaved={() => (lastMarker.value = undefined)} />
      )}
    </>
  );
}
