import { latestFirst } from '../../connection/latest-first.ts';
import { Scroller } from '../../controls/scroller.tsx';
import { Section } from '../../controls/section.tsx';
import { Feed } from '../../rolls/feed.tsx';
import { UndoButtons } from './undo-buttons.tsx';

export function Log() {
  return (
    <Section title="Log" class="log">
      <UndoButtons />
      <Scroller as="section" label="Entries, newest first" class="log-lines">
        <Feed items={latestFirst()} brief />
      </Scroller>
    </Section>
  );
}
