import type { Campaign } from '../campaigns/campaign.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { TableEvents } from '../events.ts';
import { catchAndLog } from '../problem.ts';
import type { RecordingEvent } from '../store/records/show-events.ts';
import type { ShowState } from './show.ts';

export type NoteRecording = (change: Pick<RecordingEvent, 'state' | 'elapsed'>) => void;

function recordingUnderWay({ showEvents }: Campaign): RecordingEvent | undefined {
  const last = showEvents.latest('recording');
  return last?.state === 'stopped' || last?.state === 'lost' ? undefined : last;
}

/** A campaign that was not live has missed what the show did meanwhile, and nothing of it may be left open. */
function catchUp(campaign: Campaign, { value: show }: ShowState): void {
  const { showEvents, log, seq } = campaign;
  const at = Date.now();
  for (const [kind, on] of [
    ['pause', show.paused],
    ['hidden', show.hidden],
  ] as const) {
    if (on !== (showEvents.latest(kind)?.on ?? false)) showEvents.add({ at, kind, on });
  }
  const ifAhead = (time: number | null = null): number | null => (time && time > at ? Math.round(time) : null);
  const until = ifAhead(show.breakUntil);
  if (until !== ifAhead(showEvents.latest('break')?.until)) showEvents.add({ at, kind: 'break', until });
  const open = recordingUnderWay(campaign);
  if (open)
    showEvents.add({ at: Math.max(open.at, Math.round(log.at(seq)?.at ?? 0)), kind: 'recording', state: 'lost' });
}

/** Stores each pause, break and release with the live campaign, and gives the way to store what OBS's recording does. */
export function recordShowEvents(campaigns: Campaigns, showState: ShowState, events: TableEvents): NoteRecording {
  catchAndLog(() => catchUp(campaigns.live, showState));
  events.on('campaign', () => catchUp(campaigns.live, showState));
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
  return (change) =>
    catchAndLog(() => {
      const begins = change.state === 'started' || change.state === 'found';
      if (!begins && !recordingUnderWay(campaigns.live)) return;
      campaigns.live.showEvents.add({ at: Date.now(), kind: 'recording', ...change });
    });
}
