import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import {
  type DicePicks,
  hexOf,
  isHexColour,
  MATERIALS,
  type MaterialName,
  materialOf,
  NATURAL,
  setOf,
} from '../../../engine/screen/dice-sets.ts';
import type { ChoiceField, Chosen } from '../../../engine/screen/offers.ts';
import { DieFace } from './die.tsx';
import './dice-picker.css';

interface Props {
  field: ChoiceField;
  picked: Chosen;
  onChange: (picked: Chosen) => void;
}

/** What the open form's three fields come to, since the pictures in each depend on the others. */
const picks = signal<DicePicks>({ colour: NATURAL });

export const isDiceField = ({ id }: ChoiceField): boolean => ['material', 'colour', 'numerals'].includes(id);

function Materials({ field, picked, onChange }: Props) {
  const set = setOf(picks.value);
  return (
    <>
      <div class="dice dice-preview" role="img" aria-label="The dice as they will look">
        <DieFace sides={6} value={5} kind="normal" set={set} />
        <DieFace sides={20} value={20} kind="normal" set={set} />
        <DieFace sides={10} value={7} kind="normal" set={set} />
      </div>
      <fieldset class="dice-materials" aria-label={field.label}>
        {field.options.map(({ label, value }) => (
          <button key={label} type="button" aria-pressed={picked.includes(value)} onClick={() => onChange([value])}>
            <DieFace sides={6} value={3} kind="normal" set={{ material: value as MaterialName }} />
            {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function Colours({ field, picked, onChange }: Props) {
  const own = MATERIALS[materialOf(picks.value)][field.id === 'colour' ? 'colour' : 'numerals'];
  const [chosen] = picked;
  return (
    <fieldset class="dice-colours" aria-label={field.label}>
      <span class="field-label">{field.label}</span>
      {field.options.map(({ label, value }) => (
        <button
          key={label}
          type="button"
          title={label}
          aria-label={field.id === 'colour' ? label : `${label} numerals`}
          aria-pressed={value === chosen}
          onClick={() => onChange([value])}
        >
          <span class="colour-dot" style={{ background: hexOf(String(value)) ?? own }} />
          {value === NATURAL && 'Natural'}
        </button>
      ))}
      <label class={isHexColour(chosen) ? 'any-colour picked' : 'any-colour'}>
        <input
          type="color"
          value={hexOf(String(chosen)) ?? own}
          onChange={(event) => onChange([event.currentTarget.value])}
        />
        Any colour
      </label>
    </fieldset>
  );
}

/** One field of the form in which a player picks their dice. */
export function DicePicker(props: Props) {
  const { field, picked } = props;
  useLayoutEffect(() => {
    picks.value = { ...picks.peek(), [field.id]: picked[0] };
  }, [field.id, picked[0]]);
  return field.id === 'material' ? <Materials {...props} /> : <Colours {...props} />;
}
