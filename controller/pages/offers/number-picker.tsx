import type { NumberField } from '../../../engine/screen/offers.ts';
import { Pill } from '../controls/pill.tsx';

interface Props {
  field: NumberField;
  value: number | null;
  onChange: (value: number | null) => void;
}

function NumberRow({ field, value, onChange }: Props) {
  const numbers = Array.from({ length: field.max - field.min + 1 }, (_, at) => field.min + at);
  return (
    <fieldset class="row field number-row" aria-label={field.label}>
      <span class="field-label">{field.label}</span>
      <span class="row">
        {numbers.map((each) => (
          <Pill key={each} on={each === value} onClick={() => onChange(each === value && field.optional ? null : each)}>
            {each}
          </Pill>
        ))}
      </span>
    </fieldset>
  );
}

function Stepper({ field, value, onChange }: Props) {
  const { label, min, max, optional } = field;
  const within = (number: number): number => Math.min(max, Math.max(min, number));
  // From no number, a middling one is fewer taps from most.
  const first = within(min < 1 ? 1 : 3);
  const fromNone = min < 0 ? -1 : null;
  const less = value === null ? fromNone : value === min && optional ? null : within(Math.ceil(value) - 1);
  const more = value === null ? first : within(Math.floor(value) + 1);
  return (
    <div class="row field stepper">
      <span class="field-label">{label}</span>
      <button type="button" aria-label={`${label}: less`} aria-disabled={less === value} onClick={() => onChange(less)}>
        −
      </button>
      <input
        type="number"
        aria-label={label}
        placeholder="–"
        min={min}
        max={max}
        value={value ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onInput={({ currentTarget: input }) => onChange(input.value ? input.valueAsNumber : null)}
      />
      <button type="button" aria-label={`${label}: more`} aria-disabled={more === value} onClick={() => onChange(more)}>
        +
      </button>
    </div>
  );
}

export function NumberPicker(props: Props) {
  return props.field.look === 'row' ? <NumberRow {...props} /> : <Stepper {...props} />;
}
