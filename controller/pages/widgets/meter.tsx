import type { Meter } from '../../../engine/screen/widgets.ts';
import { ChipList } from './chips.tsx';
import { Editable } from './editable.tsx';

const MOST_CELLS = 20;

function Track({ look, value, max, tick, tone = 'bad' }: Meter) {
  if (look === 'bar' || max > MOST_CELLS) {
    const share = (points: number): string => `${(100 * Math.max(0, Math.min(points, max))) / (max || 1)}%`;
    return (
      <span class={`track bar fill-${tone}`}>
        <i class="lit" style={{ width: share(value) }} />
        {tick !== undefined && <i class="mark" style={{ left: share(tick) }} />}
      </span>
    );
  }
  return (
    <span class={`track ${look} fill-${tone}`}>
      {Array.from({ length: max }, (_, at) => (
        <i key={at} class={`${at < value ? 'lit' : ''} ${at + 1 === tick ? 'tick' : ''}`} />
      ))}
    </span>
  );
}

export function MeterView({ meter, about }: { meter: Meter; about?: string }) {
  const { label, value, max, caption, chips = [] } = meter;
  return (
    <div class="widget meter">
      <Editable
        edit={meter.edit}
        about={about}
        label={label}
        spoken={caption ?? `${value} of ${max}`}
        class="meter-body"
      >
        {label && <span class="widget-label">{label}</span>}
        <Track {...meter} />
        {caption && <span class="meter-caption">{caption}</span>}
      </Editable>
      <ChipList chips={chips} label={label} about={about} />
    </div>
  );
}
