import type { Plate } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { CastButton } from '../cast/cast-card.tsx';
import { Section } from '../controls/section.tsx';
import { Sheet } from '../widgets/panel.tsx';

export function SheetTab({ table, me }: { table: TableView; me: Plate | undefined }) {
  if (!me) return <p class="muted">You have no character yet.</p>;
  const { player, pronouns } = table.cast[me.id] ?? {};
  return (
    <>
      <Sheet plate={me} />
      <Section title="On stream" card="panel">
        {(player || pronouns) && <p>{[player, pronouns].filter(Boolean).join(' · ')}</p>}
        <CastButton subject={me} label="Portrait, name and last words" />
      </Section>
    </>
  );
}
