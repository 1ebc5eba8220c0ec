import type { FloorPlan } from '../../../engine/screen/widgets.ts';
import { dotted } from '../../../engine/text.ts';
import { OfferButton } from '../offers/offer-button.tsx';

const STATES = { open: '', locked: 'Locked', done: 'Done' };

export function FloorPlanView({ plan }: { plan: FloorPlan }) {
  return (
    <div class="widget wide-widget">
      <span class="widget-label grow">{plan.label}</span>
      {plan.edit && <OfferButton offer={plan.edit} />}
      <ul class="floor-plan">
        {plan.rooms.map((room) => (
          <li
            key={room.id}
            class={`${room.state} ${room.here ? 'here' : ''}`}
            style={{ gridArea: `${room.row + 1} / ${room.column + 1}` }}
          >
            <b>{room.name}</b>
            <small>{dotted(room.here ? 'The party is here' : STATES[room.state], room.found)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
