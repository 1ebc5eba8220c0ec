import type { Chip } from '../../../engine/screen/widgets.ts';
import { Editable } from './editable.tsx';
import { keysOf } from './keys.ts';

export function ChipList({ chips, label, about }: { chips: Chip[]; label: string; about?: string }) {
  const keys = keysOf(chips);
  return (
    <>
      {chips.map((chip, at) => (
        <Editable
          key={keys[at]}
          edit={chip.edit}
          about={about}
          label={label}
          spoken={[chip.text, chip.hint].filter(Boolean).join(', ')}
          class="chip-holder"
        >
          <span
            class={`chip ${chip.shape ?? 'long'} ${chip.dim ? 'dim' : ''} fill-${chip.tone ?? 'ink'}`}
            title={chip.hint}
          >
            {chip.text}
          </span>
        </Editable>
      ))}
      <ChipHints chips={chips} />
    </>
  );
}

/** A phone has no tooltips, so a sheet says each hint in full. */
export function ChipHints({ chips }: { chips: Chip[] }) {
  return (
    <ul class="chip-hints" aria-hidden="true">
      {chips
        .filter(({ hint }) => hint)
        .map(({ text, hint }, at) => (
          <li key={at}>
            {!hint?.includes(text) && <b>{text}:</b>} {hint}
          </li>
        ))}
    </ul>
  );
}
