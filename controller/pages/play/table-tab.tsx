import type { Plate } from '../../../engine/screen/view.ts';
import type { TableView } from '../../../wire/messages.ts';
import { LocationAndClocks } from '../clocks/location-and-clocks.tsx';
import { latestFirst } from '../connection/latest-first.ts';
import { Section } from '../controls/section.tsx';
import { Feed } from '../rolls/feed.tsx';
import { PlateHead } from '../widgets/plate-head.tsx';
import { Widgets } from '../widgets/widgets.tsx';
import { toldOnce } from './told-once.ts';

function Plates({ title, plates }: { title: string; plates: Plate[] }) {
  if (!plates.length) return null;
  return (
    <Section title={title}>
      {plates.map((plate) => (
        <div key={plate.id} class="card panel">
          <PlateHead plate={plate} />
          <Widgets widgets={plate.widgets} />
          {plate.waiting && <p class={`tone-${plate.waiting.tone}`}>Waiting: {plate.waiting.text}</p>}
        </div>
      ))}
    </Section>
  );
}

export function TableTab({ table, me }: { table: TableView; me: Plate | undefined }) {
  return (
    <>
      <LocationAndClocks table={table} />
      {table.board.length > 0 && (
        <div class="card">
          <Widgets widgets={table.board} />
        </div>
      )}
      <Plates title="Foes" plates={table.foes} />
      <Plates title="Party" plates={table.characters.filter((plate) => plate !== me)} />
      <Section title="Log">
        <Feed items={toldOnce(latestFirst())} />
      </Section>
    </>
  );
}
