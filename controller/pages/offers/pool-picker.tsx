import type { PoolDice, PoolField } from '../../../engine/screen/offers.ts';
import { DieFace } from '../rolls/die.tsx';

interface Props {
  field: PoolField;
  taken: PoolDice;
  onChange: (taken: PoolDice) => void;
}

/** A tap takes that die and those before it, so any number is one tap. A tap on the last one taken puts it back. */
export function PoolPicker({ field, taken, onChange }: Props) {
  const dice = (kind: keyof PoolDice) =>
    Array.from({ length: field[kind] }, (_, at) => (
      <button
        key={`${kind}${at}`}
        type="button"
        aria-label={`${kind === 'horror' ? 'Horror die' : 'Die'} ${at + 1}`}
        aria-pressed={at < taken[kind]}
        onClick={() => onChange({ ...taken, [kind]: taken[kind] === at + 1 ? at : at + 1 })}
      >
        <DieFace sides={6} value={kind === 'horror' ? 1 : 5} kind={kind === 'horror' ? 'horror' : 'normal'} />
      </button>
    ));
  return (
    <fieldset class="row field pool-field" aria-label={field.label}>
      <span class="field-label">
        {field.label}: {taken.ordinary + taken.horror} of {field.ordinary + field.horror}
      </span>
      {dice('ordinary')}
      {dice('horror')}
    </fieldset>
  );
}
