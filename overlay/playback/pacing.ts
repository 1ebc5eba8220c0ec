import type { Beat } from '../../engine/screen/beats.ts';
import type { Cue, Slot } from '../../wire/cue.ts';

/** How long a beat stays past its end when no other is waiting, in milliseconds. */
export function lingerOf(beat: Beat, { explains }: Slot): number {
  if (beat.kind === 'roll' && beat.group) return 3200;
  // The House Die hangs on after the roll, with its offer and any explanation.
  if (beat.kind === 'roll' && beat.effect === 'tempt') return 900;
  if (explains) return 3200;
  return beat.kind === 'roll' && !beat.aside ? 1100 : 1800;
}

/**
 * A Doom is scratched in, and a wound strikes, while its own banner is up. So a nameplate changes ahead of the view
 * once every die has landed and no later beat is about it. An omen is about the whole table, whoever brought it on.
 */
export function earlyPlates(beats: Beat[], { slots, reveal }: Cue): { subject: string; at: number }[] {
  const played = slots.flatMap((slot) => {
    const beat = beats[slot.beat];
    return beat ? [{ ...beat, at: slot.reveal }] : [];
  });
  return played.flatMap(({ subject, effect, at }, place) => {
    if (!subject || !effect || at >= reveal) return [];
    const waits = played
      .slice(place + 1)
      .some((later) => later.kind === 'roll' || (later.subject === subject && later.effect !== 'omen'));
    return waits ? [] : [{ subject, at }];
  });
}
