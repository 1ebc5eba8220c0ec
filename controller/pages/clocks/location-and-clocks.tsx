import type { View } from '../../../engine/screen/view.ts';
import { ClockFace } from './clock-face.tsx';

/** The location and the clocks as a player sees them, with no buttons. */
export function LocationAndClocks({ table: { location, clocks } }: { table: View }) {
  if (!location && !clocks.length) return null;
  return (
    <section class="card clocks" aria-label="Location and clocks">
      {location && <p class="display location">{location}</p>}
      <ul>
        {clocks.map((clock) => (
          <li key={clock.id} class="clock">
            <ClockFace clock={clock} />
          </li>
        ))}
      </ul>
    </section>
  );
}
