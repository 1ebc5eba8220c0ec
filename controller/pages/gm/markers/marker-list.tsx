import { plural } from '../../../../engine/text.ts';
import { MARKER_KINDS, type Marker, videoTime } from '../../../../wire/markers.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { Scroller } from '../../controls/scroller.tsx';
import { tapOrToast } from '../../offers/send.ts';
import { NoteButton } from './note-button.tsx';

const TONES = { marker: 'ink', moment: 'mind', location: 'good', handout: 'muted', cut: 'bad' } as const;
const HOUR_SECONDS = 3600;

const timeOf = (seconds: number): string => `${seconds < 0 ? '−' : ''}${videoTime(Math.abs(seconds) * 1000)}`;

function Row({ marker, onChange }: { marker: Marker; onChange: () => void }) {
  const { kind, name, seconds, length, seq } = marker;
  const time = timeOf(seconds);
  const isOwn = kind === 'marker' && seq !== undefined;
  const isCovered = isOwn && secretsHidden.value;
  return (
    <li class={seconds < 0 ? 'muted' : undefined}>
      <span>{time}</span>
      <span class={`tone-${TONES[kind]}`}>{MARKER_KINDS[kind]}</span>
      <span class={isCovered ? 'muted' : undefined}>
        {isCovered ? 'Any note is hidden with the secrets.' : name}
        {length > 0 && `, until ${timeOf(seconds + length)}`}
      </span>
      {isOwn && !isCovered && (
        <span class="row">
          <NoteButton seq={seq} note={name} label="Note" name={`Note for the marker at ${time}`} onSaved={onChange} />
          <ConfirmButton
            label="Remove"
            name={`Remove the marker at ${time}`}
            question={`Remove the marker at ${time}?`}
            onConfirm={() => tapOrToast({ move: { name: 'undo', args: { seq } } }).then(onChange)}
          />
        </span>
      )}
    </li>
  );
}

export function MarkerList({ markers, hour, onChange }: { markers: Marker[]; hour: number; onChange: () => void }) {
  if (!markers.length)
    return <p class="muted">None yet. Press M on any tab to leave one. Big moments leave their own.</p>;
  const early = markers.filter(({ seconds }) => seconds < 0).length;
  const late = markers.filter(({ seconds }) => seconds >= (24 - hour) * HOUR_SECONDS).length;
  return (
    <>
      <Scroller as="section" label="The list of markers" class="marker-list">
        <ol>
          {markers.map((marker, place) => (
            <Row key={marker.kind === 'marker' ? `own ${marker.seq}` : place} marker={marker} onChange={onChange} />
          ))}
        </ol>
      </Scroller>
      {early > 0 && <p class="muted">The files leave out {plural(early, 'marker')} from before the video starts.</p>}
      {late > 0 && <p class="muted">The EDL leaves out {plural(late, 'marker')}, since timecode ends at 24 hours.</p>}
    </>
  );
}
