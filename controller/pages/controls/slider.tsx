import { type Save, useOptimistic } from './use-optimistic.ts';

interface Props {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: Save<number>;
}

/** Shows a fraction as a percentage. It moves while it is dragged, and saves when it is let go. */
export function Slider({ label, min, max, value, onChange }: Props) {
  const { shown, hold, save } = useOptimistic(value, onChange);
  const percent = `${Math.round(shown * 100)}%`;
  return (
    <>
      <input
        type="range"
        class="grow"
        aria-label={label}
        aria-valuetext={percent}
        min={min}
        max={max}
        step={0.05}
        value={shown}
        onInput={(event) => hold(event.currentTarget.valueAsNumber)}
        onChange={(event) => save(event.currentTarget.valueAsNumber)}
      />
      <span class="muted">{percent}</span>
    </>
  );
}
