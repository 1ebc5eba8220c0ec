import { latestFirst } from '../../connection/latest-first.ts';
import { gmStatus, playing } from '../../connection/table.ts';
import { Scroller } from '../../controls/scroller.tsx';
import { Section } from '../../controls/section.tsx';
import { isHeld, tapOrToast } from '../../offers/send.ts';
import { Feed } from '../../rolls/feed.tsx';

function UndoOrRedo({ label, command }: { label: string; command: 'undo' | 'redo' }) {
  const input = { move: { name: command, args: {} } };
  const summary = gmStatus.value?.[command];
  // While dice are in the air, the summary would give their result away.
  const mayShowSummary = summary && playing.value.length === 0;
  return (
    <button
      type="button"
      title={mayShowSummary ? `${label}: ${summary}` : undefined}
      aria-disabled={!summary || isHeld(input)}
      onClick={() => summary && tapOrToast(input)}
    >
      {label}
    </button>
  );
}

export function Log() {
  const tools = (
    <>
      {gmStatus.value?.redo && <UndoOrRedo label="Redo" command="redo" />}
      <UndoOrRedo label="Undo" command="undo" />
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
