import { MOST_ZOOM } from './use-zoom.ts';

/** For those who cannot pinch or scroll. */
export function ZoomSlider({ scale, onChange }: { scale: number; onChange: (scale: number) => void }) {
  return (
    <label class="setting">
      Zoom
      <input
        type="range"
        class="grow"
        min={0}
        max={Math.log2(MOST_ZOOM)}
        step={0.05}
        value={Math.log2(scale)}
        aria-valuetext={`${Math.round(scale * 100)}%`}
        onInput={(event) => onChange(2 ** event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
