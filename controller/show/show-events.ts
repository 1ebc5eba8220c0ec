import type { Campaigns } from '../campaigns/campaigns.ts';
import type { TableEvents } from '../events.ts';
import type { ShowState } from './show.ts';

/** Stores each pause, break and release with the live campaign. */
export function recordShowEvents(campaigns: Campaigns, showState: ShowState, events: TableEvents): void {
  events.on('show', (before) => {
    const { paused, hidden, breakUntil } = showState.value;
    const { showEvents } = campaigns.live;
    const at = Date.now();
    if (paused !== before.paused) showEvents.add({ at, kind: 'pause', on: paused });
    if (hidden !== before.hidden) showEvents.add({ at, kind: 'hidden', on: hidden });
    if (breakUntil !== before.breakUntil)
      showEvents.add({ at, kind: 'break', until: breakUntil && Math.round(breakUntil) });
  });
  events.on('release', (from, to) => campaigns.live.showEvents.add({ at: Date.now(), kind: 'release', from, to }));
}
