import { useState } from 'preact/hooks';
import { fileName } from '../../../../wire/file-names.ts';
import type { TableView } from '../../../../wire/messages.ts';
import type { GameSession } from '../../../../wire/recap.ts';
import { api, download, orToast } from '../../connection/api.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { useFromLog } from '../recap/use-from-log.ts';
import { Chapters } from './chapters.tsx';
import { MarkerList } from './marker-list.tsx';
import { lastMarker } from './marking.ts';
import { type Change, TimelineControls, TimingControls } from './timing.tsx';
import './markers.css';

export function MarkersAndChapters({ session, table }: { session: GameSession; table: TableView }) {
  const route = api.recaps[':from'];
  const param = { from: String(session.from) };
  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  const { paused, breakUntil } = show.value;
  // During a hold, a new marker does not move the table on.
  const stamp = [table.seq, lastMarker.value, paused, breakUntil, secretsHidden.value, changes].join();
  const editing = useFromLog((init) => route.markers.$get({ param }, { init }), stamp);
  if (!editing) return null;

  const change = (json: Change) => orToast(route.markers.$patch({ param, json })).finally(changed);
  const save = (ending: 'csv' | 'edl') =>
    download(
      route[`markers.${ending}`].$get({ param, query: {} }),
      fileName(`${table.campaign.name} ${session.title} markers`, ending, new Date(session.startedAt)),
    );
  return (
    <>
      <Section title="Markers, for the editor" card="stack">
        <TimingControls editing={editing} change={change} />
        <MarkerList markers={editing.markers} hour={editing.hour} onChange={changed} />
        <div class="row marker-files">
          <TimelineControls editing={editing} change={change} />
          <button type="button" onClick={() => save('edl')}>
            Save as EDL
          </button>
          <button type="button" onClick={() => save('csv')}>
            Save as CSV
          </button>
        </div>
      </Section>
      <Chapters param={param} editing={editing} change={change} onSaved={changed} />
    </>
  );
}
