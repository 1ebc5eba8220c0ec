import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableView } from '../../../../wire/messages.ts';
import type { GameSession, RecapCard } from '../../../../wire/recap.ts';
import { api, download } from '../../kit/api.ts';
import { Pill, Section } from '../../kit/controls.tsx';
import { CopyButton } from '../../kit/copy.tsx';
import { useFetched } from '../../kit/use-fetched.ts';
import { OfferButton } from '../../offers/offer-button.tsx';
import { fileName, when } from '../format.ts';
import { Chart } from './chart.tsx';

const START = { id: 'start', label: 'Start a game session', command: 'session start' };
const END = { id: 'end', label: 'End the game session', command: 'session end' };

function Recap({ session, table }: { session: GameSession; table: TableView }): VNode | null {
  const path = `/recaps/${session.from}`;
  const [recap] = useFetched<{ card: RecapCard; chapters: string }>(path, session.to ?? table.seq);
  if (!recap) return null;
  const { card, chapters } = recap;
  return (
    <>
      <Section title={card.title}>
        <div class="card stack">
          <div class="row">
            <button type="button" class="primary" onClick={() => api('PUT', `${path}/card`)}>
              Show the end card on stream
            </button>
            <button
              type="button"
              onClick={() => download(`${path}/page`, fileName(`${table.campaign.name} ${session.title}`, 'html'))}
            >
              Save as a page
            </button>
          </div>
          <Chart chart={card.chart} />
          <ul class="facts">
            {card.facts.map(({ label, value }) => (
              <li key={label}>
                <p class="caption">{label}</p>
                <b>{value}</b>
              </li>
            ))}
          </ul>
        </div>
      </Section>
      <Section
        title="Chapters, to paste under the video"
        tools={<CopyButton text={chapters} label="Copy the chapters" />}
      >
        <p class="card prose">{chapters}</p>
      </Section>
    </>
  );
}

export function RecapTab({ table }: { table: TableView }): VNode {
  const [listed] = useFetched<{ sessions: GameSession[] }>('/recaps', table.seq);
  const [picked, setPicked] = useState<number>();
  const sessions = [...(listed?.sessions ?? [])].sort((a, b) => b.from - a.from);
  const open = sessions.find(({ from }) => from === picked) ?? sessions[0];
  return (
    <div class="columns">
      <div class="column">
        <Section title="Game sessions">
          <div class="card stack">
            <p class="muted">Start one as the stream starts, so that the chapters match the video.</p>
            <OfferButton offer={sessions[0]?.to === null ? END : START} />
            {sessions.map((session) => (
              <Pill key={session.from} on={session === open} onClick={() => setPicked(session.from)}>
                {session.title} · {session.to === null ? 'under way' : when(session.startedAt)}
              </Pill>
            ))}
          </div>
        </Section>
      </div>
      <div class="column double">{open && <Recap key={open.from} session={open} table={table} />}</div>
    </div>
  );
}
