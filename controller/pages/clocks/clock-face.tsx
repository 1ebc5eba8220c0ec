import type { Clock } from '../../../engine/screen/clocks.ts';
import './clocks.css';

/** A ring of segments, the clock's name and its count. */
export function ClockFace({ clock: { name, filled, of, secret } }: { clock: Clock }) {
  const length = of > 1 ? 1 - Math.min(0.3, of * 0.025) : 1;
  return (
    <>
      <svg class="clock-ring" viewBox="-14 -14 28 28" aria-hidden="true">
        {Array.from({ length: of }, (_, at) => (
          <circle
            key={at}
            r="10"
            pathLength={of}
            class={at < filled ? 'lit' : ''}
            stroke-dasharray={`${length} ${of}`}
            stroke-dashoffset={-at - (1 - length) / 2}
          />
        ))}
      </svg>
      <span class="grow">
        {name} {secret && <small class="caption">Secret</small>}
      </span>
      <b class={filled < of ? 'clock-count' : 'clock-count tone-doom'}>
        {filled} of {of}
      </b>
    </>
  );
}
