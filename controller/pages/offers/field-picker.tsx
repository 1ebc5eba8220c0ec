import type { VNode } from 'preact';
import type { Chosen, Field, FieldValue, PoolDice } from '../../../engine/screen/offers.ts';
import { Pill } from '../controls/pill.tsx';
import { ChoicePicker } from './choice-picker.tsx';
import { NumberPicker } from './number-picker.tsx';
import { PoolDiceer } from './pool-picker.tsx';

interface Props {
  field: Field;
  /** Of the field's own kind: see `valuesFor`. */
  pick: FieldValue | undefined;
  onPick: (pick: FieldValue) => void;
}

export function FieldPicker({ field, pick, onPick }: Props): VNode {
  switch (field.kind) {
    case 'choice':
      return <ChoicePicker field={field} picked={pick as Chosen} onPick={onPick} />;
    case 'number':
      return <NumberPicker field={field} value={pick as number | null} onPick={onPick} />;
    case 'pool':
      return <PoolDiceer field={field} taken={pick as PoolDice} onPick={onPick} />;
    case 'toggle':
      return (
        <Pill on={pick === true} onClick={() => onPick(!pick)}>
          {field.label}
        </Pill>
      );
    case 'text':
      return (
        <label class="field text-field">
          <span class="field-label">{field.label}</span>
          <input
            type="text"
            autocomplete="off"
            autocapitalize={field.format ? 'off' : 'sentences'}
            placeholder={field.placeholder}
            value={pick as string}
            onInput={(event) => onPick(event.currentTarget.value)}
          />
        </label>
      );
  }
}
