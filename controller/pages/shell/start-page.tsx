import '../styles/index.css';
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import type { TableView } from '../../../wire/messages.ts';
import { key } from '../connection/key.ts';
import { announced, connection, joinTable, view } from '../connection/table.ts';
import { openDialogs } from '../controls/dialog.tsx';
import { allowDrops } from '../controls/drop-zone.tsx';
import { Toasts } from '../controls/toasts.tsx';
import { DisclosureQuestion } from '../offers/disclosure.tsx';
import { allowChimes } from './chime.ts';
import { keepSteady } from './steady.ts';
import { applyTheme } from './theme.ts';

interface Page {
  /** Whose view its key must give. The crew's is everyone's. */
  role: TableView['you']['role'];
  /** Where to get a link that works. */
  advice: string;
  /** Why signing in gave no key. It is shown only if the browser remembers no key either. */
  whyNoKey?: string;
  Body: (props: { table: TableView }) => VNode;
}

/** Says each result to a screen reader, at its reveal. */
function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Results">
      {announced.value.map((entry) => (
        <p key={entry.seq}>{entry.summary}</p>
      ))}
    </div>
  );
}

function Notice({ lines }: { lines: string[] }) {
  return (
    <main class="notice stack">
      <h1 class="display">Doomcast</h1>
      <div class="stack" role="status">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </main>
  );
}

function Root({ role, advice, whyNoKey, Body }: Page) {
  const table = view.value;
  const socket = connection.value;
  if (!key) return <Notice lines={[whyNoKey ?? 'This page needs its key.', advice]} />;
  if (socket.state === 'refused')
    return <Notice lines={[socket.reason, socket.mayReturn ? 'This page keeps trying by itself.' : advice]} />;
  if (!table)
    return <Notice lines={[socket.state === 'offline' ? 'Doomcast is not answering. Trying again…' : 'Connecting…']} />;
  if (table.you.role !== role) return <Notice lines={['That key is for another page.', advice]} />;
  return (
    <>
      <Body table={table} />
      <DisclosureQuestion />
      <Announcer />
      {openDialogs.value.length === 0 && <Toasts />}
    </>
  );
}

export function startPage(page: Page): void {
  effect(() => {
    if (!view.value) return;
    const { colors, look } = view.value.theme;
    applyTheme(colors);
    document.documentElement.dataset.look = look;
  });
  allowChimes();
  allowDrops();
  keepSteady();
  if (key) joinTable();
  render(<Root {...page} />, document.body);
}
