import { PALETTES, type Palette, readable } from '../../../../wire/palettes.ts';
import type { Theme } from '../../../../wire/theme.ts';
import { api, orToast } from '../../connection/api.ts';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { useOptimistic } from '../../controls/use-optimistic.ts';

type Name = keyof Palette;

const LABELS: Record<Name, string> = {
  accent: 'Frames and titles',
  ground: 'Background',
  panel: 'Panels',
  ink: 'Text',
  muted: 'Lesser text',
  good: 'Success',
  bad: 'Failure and wounds',
  mind: 'The mind',
  doom: 'Doom',
  edge: 'Dread at the edges',
};
const NAMES = Object.keys(LABELS) as Name[];

const change = (names: Name[], to: string | null) =>
  orToast(api.theme.$patch({ json: { colors: Object.fromEntries(names.map((name) => [name, to])) } }));

interface Props {
  name: Name;
  picked: string;
  /** What the overlay shows for it, to stay readable. */
  onStream: string;
  isChanged: boolean;
}

function Colour({ name, picked, onStream, isChanged }: Props) {
  const { shown, hold, save } = useOptimistic(picked, (to) => change([name], to));
  return (
    <div class="theme-row">
      <label class="theme-colour grow">
        {/* Only the colour that the picker is closed on is sent, so the stream does not flicker through the others. */}
        <input
          type="color"
          value={shown}
          onInput={(event) => hold(event.currentTarget.value)}
          onChange={(event) => save(event.currentTarget.value)}
        />
        {LABELS[name]}
      </label>
      {isChanged && onStream !== picked && (
        <small class="theme-colour muted">
          Made readable
          <span style={{ background: onStream }} />
        </small>
      )}
      {isChanged && (
        <RequestButton name={`Reset: ${LABELS[name]}`} onPress={() => change([name], null)}>
          Reset
        </RequestButton>
      )}
    </div>
  );
}

export function Colours({ theme: { look, colors } }: { theme: Theme }) {
  const onStream = readable(colors);
  const isChanged = (name: Name): boolean => colors[name] !== PALETTES[look][name];
  const resetAll = NAMES.some(isChanged) && (
    <RequestButton onPress={() => change(NAMES, null)}>Reset all colours</RequestButton>
  );
  return (
    <Section title="Colours" class="theme-colours" tools={resetAll} card="panel">
      <div>
        {NAMES.map((name) => (
          <Colour key={name} name={name} picked={colors[name]} onStream={onStream[name]} isChanged={isChanged(name)} />
        ))}
      </div>
      <small class="muted">
        A colour that would make text hard to read is darkened or lightened until it does not.
      </small>
    </Section>
  );
}
