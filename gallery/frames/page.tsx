import '../../controller/pages/styles/index.css';
import './page.css';
import { type ComponentType, render } from 'preact';
import { connection, show, view } from '../../controller/pages/connection/table.ts';
import { Section } from '../../controller/pages/controls/section.tsx';
import { clearToasts, Toasts, toast } from '../../controller/pages/controls/toasts.tsx';
import { Feed } from '../../controller/pages/rolls/feed.tsx';
import { applyTheme } from '../../controller/pages/shell/theme.ts';
import type { Entry, TableView } from '../../wire/messages.ts';
import type { FrameMessage } from '../frame-message.ts';

export interface PageProps {
  table: TableView;
  entry: Entry;
}

/** The entry in each state that a log shows it in. */
export function Logs({ entry }: Pick<PageProps, 'entry'>) {
  if (!entry.beats.length) return null;
  const landed = { entry, begun: Infinity, landed: Infinity };
  const states = {
    'In the log': <Feed items={[landed]} />,
    'In brief': <Feed items={[landed]} brief />,
    'Before the reveal': <Feed items={[{ ...landed, landed: 0 }]} />,
    Undone: <Feed items={[{ ...landed, undone: true }]} />,
  };
  return Object.entries(states).map(([title, feed]) => (
    <Section key={title} title={title}>
      {feed}
    </Section>
  ));
}

/** Draws each chosen sample with this page's components. The frame has no key, so its buttons change no table. */
export function startFrame(Page: ComponentType<PageProps>): void {
  addEventListener('message', ({ data }: MessageEvent<FrameMessage>) => {
    const { choices, sample, after, entry } = data;
    connection.value = { state: sample.offline ? 'offline' : 'live' };
    view.value = after;
    show.value = data.show;
    applyTheme(after.theme.colors);
    clearToasts();
    for (const { text, tone } of sample.toasts ?? []) toast(text, tone);
    render(
      <>
        <Page key={choices.sample} table={after} entry={entry} />
        <Toasts />
      </>,
      document.body,
    );
  });
}
