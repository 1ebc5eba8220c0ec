import { clock, USUAL_SEGMENTS } from '../kit/commands/clocks.ts';
import { location } from '../kit/commands/location.ts';
import { offer } from '../parts/offer.ts';
import { CLOCK_LIMITS, type StoredClock } from '../play/clocks.ts';
import type { PanelContent, ViewContext } from '../play/game.ts';
import { CLOCKS_PANEL, type Clock } from '../screen/clocks.ts';
import type { Offer } from '../screen/offers.ts';

function offersFor({ id, name, filled, of }: StoredClock, secret: boolean, hasRoom: boolean): Offer[] {
  const args = { name: id, existing: true };
  const offers = [
    filled > 0 && offer(clock, { id: 'back', label: '−1', args: { ...args, change: -1 } }),
    filled < of && offer(clock, { id: 'tick', label: '+1', args: { ...args, change: 1 } }),
    hasRoom &&
      offer(clock, {
        ...(secret
          ? { id: 'show', label: 'Show on stream', args: { ...args, show: true } }
          : { id: 'hide', label: 'Make secret', args: { ...args, hide: true } }),
        extra: true,
      }),
    offer(clock, {
      id: 'edit',
      label: 'Edit',
      verb: 'Save',
      args,
      fields: [
        { part: 'rename', initial: name },
        { part: 'filled', initial: filled },
        { part: 'of', initial: of },
      ],
      corrects: true,
      extra: true,
    }),
    offer(clock, {
      id: 'remove',
      label: 'Remove',
      args: { ...args, remove: true },
      confirm: `Remove the clock ${name}?`,
      extra: true,
    }),
  ];
  return offers.filter((each) => each !== false);
}

export function clocksIn({ state: { clocks, secretClocks }, audience }: ViewContext): Clock[] {
  if (audience.role !== 'gm') return clocks.map((each) => ({ ...each, offers: [] }));
  const all = [
    ...clocks.map((each) => ({ ...each, offers: offersFor(each, false, secretClocks.length < CLOCK_LIMITS.secret) })),
    ...secretClocks.map((each) => ({
      ...each,
      secret: true,
      offers: offersFor(each, true, clocks.length < CLOCK_LIMITS.onStream),
    })),
  ];
  // An id starts with its entry's number. In this order, a clock keeps its row when it is shown or hidden.
  return all.sort((one, other) => Number.parseInt(one.id, 10) - Number.parseInt(other.id, 10));
}

const SET_LOCATION = offer(location, {
  label: 'Set location',
  verb: 'Set',
  fields: [{ part: 'name', optional: false }],
});
const CLEAR_LOCATION = offer(location, { id: 'clear-location', label: 'Clear' });
const NEW_CLOCK = offer(clock, {
  label: 'New clock',
  verb: 'Make the clock',
  fields: ['name', { part: 'of', initial: USUAL_SEGMENTS }, { part: 'secret', extra: false }],
});

/** For the run sheet, whose steps are prepared before the clock is there. */
const MOVE_CLOCK = offer(clock, {
  id: 'move-clock',
  label: 'Move a clock',
  args: { existing: true },
  fields: ['name', { part: 'change', initial: 1 }],
  extra: true,
});

/** Only the GM is given these panels. */
export const locationAndClockPanels = ({ state }: ViewContext): PanelContent[] => [
  {
    id: CLOCKS_PANEL,
    title: 'Location and clocks',
    offers: [SET_LOCATION, ...(state.location ? [CLEAR_LOCATION] : []), NEW_CLOCK, MOVE_CLOCK],
  },
];
