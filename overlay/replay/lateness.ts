import type { Cue, Slot } from '../../wire/cue.ts';
import type { LiveMessage } from '../../wire/messages.ts';

/** A page that comes late, as after a restart of the controller, must not set off all the beats that were missed. */
const LONG_OVER_MS = 10_000;

/** A message as it would be if it were sent this many milliseconds late. Beats that are long over by then are left out. */
export function sentLate(message: LiveMessage, late: number): LiveMessage {
  const sooner = <Times extends Cue | Slot>(times: Times): Times => ({
    ...times,
    start: times.start - late,
    reveal: times.reveal - late,
    end: times.end - late,
  });
  if (message.type === 'view' || message.type === 'show') return { ...message, now: message.now + late };
  if (message.type !== 'entry') return message;
  const slots = message.cue.slots.filter(({ end }) => end + LONG_OVER_MS > late).map(sooner);
  return { ...message, cue: { ...sooner(message.cue), slots } };
}
