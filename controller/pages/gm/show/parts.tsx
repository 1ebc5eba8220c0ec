import type { Plate } from '../../../../engine/screen/view.ts';
import { capitalised } from '../../../../engine/text.ts';
import { DEFAULT_LAYOUT, PART_SIZE, PARTS, type Part, PLACES, type Place, placeOf } from '../../../../wire/show.ts';
import { Section } from '../../controls/section.tsx';
import { Slider } from '../../controls/slider.tsx';
import { Switch } from '../../controls/switch.tsx';
import { atSize } from '../canvas/part-size.ts';
import { edit, editPart, openLayout } from '../layouts/editing.ts';
import { PART_NAMES } from './part-names.ts';

function PartPlacement({ part }: { part: Part }) {
  const { layout } = openLayout.value;
  const [name, place, { size, box }] = [PART_NAMES[part], placeOf(layout, part), layout[part]];
  const isOn = layout[part].place !== 'off';
  const set = (on: boolean, to: Place) =>
    editPart(part, on ? { place: to, placeWhenOn: undefined } : { place: 'off', placeWhenOn: to });
  return (
    <div class="placement">
      <Switch label={name} on={isOn} onChange={(on) => set(on, place)} />
      {box ? (
        <button type="button" aria-label={`${name}: automatic`} onClick={() => editPart(part, { box: null })}>
          Automatic
        </button>
      ) : (
        <select
          aria-label={`${name}: place`}
          value={place}
          onChange={(event) => set(isOn, event.currentTarget.value as Place)}
        >
          {PLACES.map((each) => (
            <option key={each} value={each}>
              {capitalised(each.replace('-', ' '))}
            </option>
          ))}
        </select>
      )}
      <Slider
        label={`${name}: size`}
        {...PART_SIZE}
        value={size}
        onChange={(to) => editPart(part, atSize(layout[part], to))}
      />
    </div>
  );
}

export function Parts() {
  const reset = (
    <button type="button" class="quiet" onClick={() => edit({ layout: DEFAULT_LAYOUT.layout })}>
      Reset
    </button>
  );
  return (
    <Section title="Parts" tools={reset} card="panel">
      {PARTS.map((part) => (
        <PartPlacement key={part} part={part} />
      ))}
      <p class="muted">Each takes the free room nearest its place. Switch one off when it is a source of its own.</p>
    </Section>
  );
}

export function Nameplates({ characters }: { characters: Plate[] }) {
  const { platesOff } = openLayout.value;
  if (characters.length === 0) return null;
  return (
    <Section title="Nameplates" card="panel">
      {characters.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={!platesOff.includes(name)}
          onChange={(on) => edit({ platesOff: on ? platesOff.filter((each) => each !== name) : [...platesOff, name] })}
        />
      ))}
    </Section>
  );
}
