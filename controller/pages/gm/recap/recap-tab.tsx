import { useState } from 'preact/hooks';
import { fileName } from '../../../../wire/file-names.ts';
import type { TableView } from '../../../../wire/messages.ts';
import type { GameSession } from '../../../../wire/recap.ts';
import { api, download, orToast } from '../../connection/api.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { dateAndTime } from '../../controls/dates.ts';
import { Pill } from '../../controls/pill.tsx';
import { Section } from '../../controls/section.tsx';
import { OfferButton } from '../../offers/offer-button.tsx';
import { MarkersAndChapters } from '../markers/markers-and-chapters.tsx';
import { Chart } from './chart.tsx';
import { ReplayLinks } from './replay-links.tsx';
import { TranscriptButtons } from './transcript-buttons.tsx';
import { useFromLog } from './use-from-log.ts';
import './recap.css';

const START = { id: 'start', label: 'Start a game session', move: { name: 'session', args: { edge: 'start' } } };
const END = { id: 'end', label: 'End the game session', move: { name: 'session', args: { edge: 'end' } } };

function Recap({ session, table }: { session: GameSession; table: TableView }) {
  const param = { from: String(session.from) };
  const recap = useFromLog((init) => api.recaps[':from'].$get({ param, query: {} }, { init }), table.seq);
  if (!recap) return <p class="muted">Reading the log…</p>;
  const { card } = recap;
  const pageName = fileName(`${table.campaign.name} ${session.title}`, 'html', new Date(session.startedAt));
  return (
    <>
      <Section title={session.title} card="stack">
        <div class="row">
          <button type="button" class="primary" onClick={() => orToast(api.recaps[':from'].card.$put({ param }))}>
            Show the end card on stream
          </button>
          <button type="button" onClick={() => download(api.recaps[':from'].page.$get({ param }), pageName)}>
            Save as a page
          </button>
        </div>
        <ul class="stack">
          {card.story.map(({ heading, text, tone }) => (
            <li key={heading} class={`story edge-${tone}`}>
              <p class="caption">{heading}</p>
              {text}
            </li>
          ))}
        </ul>
        <Chart chart={card.chart} />
        <ul class="facts">
          {card.facts.map(({ label, value }) => (
            <li key={label}>
              <p class="caption">{label}</p>
              <b>{value}</b>
            </li>
          ))}
        </ul>
      </Section>
      <MarkersAndChapters session={session} table={table} />
      <ReplayLinks session={session} />
      <TranscriptButtons session={session} />
    </>
  );
}

export function RecapTab({ table }: { table: TableView }) {
  const [listed] = useFetched(api.recaps.$get, table.seq);
  const [picked, setPicked] = useState<{ from: number; latest: string }>();
  const sessions = [...(listed?.sessions ?? [])].sort((a, b) => b.from - a.from);
  // The GM's choice lapses when a game session starts or ends, so that the end card is never last week's.
  const latest = `${table.campaign.id} ${sessions[0]?.from} ${sessions[0]?.to === null}`;
  const open = sessions.find(({ from }) => picked?.latest === latest && from === picked.from) ?? sessions[0];
  return (
    <div class="columns">
      <div class="column">
        <Section title="Game sessions" card="stack">
          <p class="muted">Start one as the stream starts, so that the markers and chapters match the video.</p>
          <OfferButton offer={sessions[0]?.to === null ? END : START} />
          {sessions.map((session) => (
            <Pill key={session.from} on={session === open} onClick={() => setPicked({ from: session.from, latest })}>
              {session.title} · {session.to === null ? 'under way' : dateAndTime(session.startedAt)}
            </Pill>
          ))}
        </Section>
      </div>
      <div class="column double">
        {open && <Recap key={`${table.campaign.id} ${open.from}`} session={open} table={table} />}
      </div>
    </div>
  );
}
