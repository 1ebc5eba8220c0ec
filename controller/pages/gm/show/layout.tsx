import { capitalised } from '../../../../engine/text.ts';
import { DEFAULT_SHOW, PARTS, type Part, PLACES } from '../../../../wire/show.ts';
import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { PART_NAMES } from './part-names.ts';
import { Slider } from './slider.tsx';
import { useOptimistic } from './use-optimistic.ts';
import './layout.css';

function PartPlacement({ part }: { part: Part }) {
  const placement = show.value.layout[part];
  const change = (to: object): Promise<object | null> => changeShow({ layout: { [part]: to } });
  const { shown, save } = useOptimistic<string>(placement.place, (place) => change({ place }));
  const name = PART_NAMES[part];
  return (
    <div class="placement">
      {name}
      <select aria-label={`${name}: place`} value={shown} onChange={(event) => save(event.currentTarget.value)}>
        {[...PLACES, 'off'].map((place) => (
          <option key={place} value={place}>
            {capitalised(place.replace('-', ' '))}
          </option>
        ))}
      </select>
      <Slider label={`${name}: size`} min={0.5} max={2} value={placement.size} onChange={(size) => change({ size })} />
    </div>
  );
}

export function Layout() {
  const reset = (
    <button type="button" class="quiet" onClick={() => changeShow({ layout: DEFAULT_SHOW.layout })}>
      Reset
    </button>
  );
  return (
    <Section title="Layout" tools={reset} card="panel">
      {PARTS.map((part) => (
        <PartPlacement key={part} part={part} />
      ))}
      <p class="muted">OBS follows at once. Switch a part off here when it is a source of its own.</p>
    </Section>
  );
}
