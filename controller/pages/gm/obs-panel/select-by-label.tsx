import { Select, type SelectOption } from '../../controls/select.tsx';

/** Falls back on the first option, because the list may have changed since the GM chose from it. */
export const findByLabel = <T,>(options: SelectOption<T>[], label: string): SelectOption<T> | undefined =>
  options.find((option) => option.label === label) ?? options[0];

interface Props {
  label: string;
  options: SelectOption<unknown>[];
  /** The label of the chosen option. */
  value: string;
  onChange: (label: string) => void;
}

/** A list whose values are made anew at every render, so that only their labels can tell them apart. */
export function SelectByLabel({ label, options, value, onChange }: Props) {
  const labels = options.map((option) => ({ label: option.label, value: option.label }));
  return (
    <Select
      label={label}
      class="labelled grow"
      options={labels}
      value={findByLabel(options, value)?.label ?? ''}
      onChange={onChange}
    />
  );
}
