export interface SelectOption<T> {
  label: string;
  value: T;
}

interface Props<T> {
  label: string;
  class: string;
  options: readonly SelectOption<T>[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, class: look, options, value, onChange }: Props<T>) {
  return (
    <label class={look}>
      {label}
      <select
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.label} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
