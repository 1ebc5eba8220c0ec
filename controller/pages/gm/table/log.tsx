import type { VNode } from 'preact';
import { latestFirst } from '../../connection/latest-first.ts';
import { gmStatus, playing } from '../../connection/table.ts';
import { Scroller } from '../../controls/scroller.tsx';
import { Section } from '../../controls/section.tsx';
import { isHeld, tapOrToast } from '../../offers/send.ts';
import { Feed } from '../../rolls/feed.tsx';

function Rewind({ label, command }: { label: string; command: 'undo' | 'redo' }): VNode {
  const takes = gmStatus.value?.[command];
  const tellable = takes && playing.value.length === 0;
  return (
    <button
      type="button"
      title={tellable ? `${label}: ${takes}` : undefined}
      aria-disabled={!takes || isHeld(command)}
      onClick={() => takes && tapOrToast(command)}
    >
      {label}
    </button>
  );
}

export function Log(): VNode {
  const tools = (
    <>
      {gmStatus.value?.redo && <Rewind label="Redo" command="redo" />}
      <Rewind label="Undo" command="undo" />
    </>
  );
  return (
    <Section title="Log" class="log" tools={tools}>
      <Scroller as="section" label="Entries, newest first" class="log-lines">
        <Feed items={latestFirst()} brief />
      </Scroller>
    </Section>
  );
}
