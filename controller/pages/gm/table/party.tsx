import type { TableView } from '../../../../wire/messages.ts';
import { CastButton } from '../../cast/cast-card.tsx';
import { gmStatus } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { PlateHead } from '../../widgets/plate-head.tsx';
import { Widgets } from '../../widgets/widgets.tsx';
import { InviteButton, NewSeatButton } from '../players/invite.tsx';
import { hasSeat, PlayAsButton } from '../players/play-as.tsx';
import { AddButton } from './add-button.tsx';
import { PlateButtons } from './plate-buttons.tsx';

export function Party({ table }: { table: TableView }) {
  const emptySeats = gmStatus.value?.seats.filter((seat) => !seat.character) ?? [];
  const add = (
    <AddButton table={table} place="party">
      <NewSeatButton />
    </AddButton>
  );
  return (
    <Section title="Party" tools={add}>
      <ul class="stack tight">
        {table.characters.map((plate) => (
          <li key={plate.id} class={`card stack character ${plate.turn === 'now' ? 'edge-good' : ''}`}>
            <PlateHead plate={plate} portrait={<CastButton subject={plate} />} />
            <Widgets widgets={plate.widgets} about={plate.name} />
            <PlateButtons plate={plate}>
              {plate.condition !== 'gone' && <InviteButton name={plate.name} />}
              {plate.condition === 'gone' && hasSeat(plate) && <PlayAsButton name={plate.name} />}
            </PlateButtons>
          </li>
        ))}
        {emptySeats.map(({ id, name, online }) => (
          <li key={id} class="covered row">
            <p class="grow">
              {name} {online ? 'is here, with no character yet.' : 'is invited.'}
            </p>
            <PlayAsButton name={name} />
            {!online && <InviteButton name={name} />}
          </li>
        ))}
        {!table.characters.length && !emptySeats.length && <li class="covered">Nobody is at the table yet.</li>}
      </ul>
    </Section>
  );
}
