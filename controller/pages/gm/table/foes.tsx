import type { TableView } from '../../../../wire/messages.ts';
import { CastButton } from '../../cast/cast-card.tsx';
import { secretsHidden } from '../../connection/secrets.tsx';
import { Section } from '../../controls/section.tsx';
import { PlateHead } from '../../widgets/plate-head.tsx';
import { Widgets } from '../../widgets/widgets.tsx';
import { AddButton } from './add-button.tsx';
import { PlateButtons } from './plate-buttons.tsx';

export function Foes({ table }: { table: TableView }) {
  if (!table.foes.length && !table.panels.some((panel) => panel.place === 'foes')) return null;
  return (
    <Section title="Foes" class="foes" tools={<AddButton table={table} place="foes" />}>
      <ul class="stack tight">
        {table.foes.map((plate) => (
          <li
            key={plate.id}
            class={`card foe ${plate.onStream ? '' : 'off-stream'} ${plate.turn === 'now' ? 'edge-good' : ''}`}
          >
            <PlateHead
              plate={plate}
              portrait={plate.secret && secretsHidden.value ? undefined : <CastButton subject={plate} />}
            />
            {!plate.onStream && <span class="unseen">Not on stream.</span>}
            <Widgets widgets={plate.widgets} about={plate.name} />
            <PlateButtons plate={plate} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
