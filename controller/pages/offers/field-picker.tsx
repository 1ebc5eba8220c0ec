import type { Chosen, Field, FieldValue, PoolDice } from '../../../engine/screen/offers.ts';
import { Pill } from '../controls/pill.tsx';
import { ChoicePicker } from './choice-picker.tsx';
import { NumberPicker } from './number-picker.tsx';
import { PicturePicker } from './picture-picker.tsx';
import { PoolPicker } from './pool-picker.tsx';

interface Props {
  field: Field;
  /** Of the field's own kind: see `valuesFor`. */
  value: FieldValue | undefined;
  onChange: (value: FieldValue) => void;
}

export function FieldPicker({ field, value, onChange }: Props) {
  switch (field.kind) {
    case 'choice':
      return <ChoicePicker field={field} picked={value as Chosen} onChange={onChange} />;
    case 'number':
      return <NumberPicker field={field} value={value as number | null} onChange={onChange} />;
    case 'pool':
      return <PoolPicker field={field} taken={value as PoolDice} onChange={onChange} />;
    case 'toggle':
      return (
        <Pill on={value === true} onClick={() => onChange(!value)}>
          {field.label}
        </Pill>
      );
    case 'picture':
      return <PicturePicker label={field.label} id={value as string} onChange={onChange} />;
    case 'text':
      if (field.long) {
        return (
          <label class="row field text-field">
            <span class="field-label">{field.label}</span>
            <textarea
              rows={4}
              placeholder={field.placeholder}
              value={value as string}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          </label>
        );
      }
      return (
        <label class="row field text-field">
          <span class="field-label">{field.label}</span>
          <input
            type="text"
            autocomplete="off"
            autocapitalize={field.format ? 'off' : 'sentences'}
            placeholder={field.placeholder}
            value={value as string}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
      );
  }
}
