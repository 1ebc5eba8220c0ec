import type { TableView } from '../../../../wire/messages.ts';
import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { Slider } from '../../controls/slider.tsx';
import { Switch } from '../../controls/switch.tsx';
import { SceneLayouts } from '../layouts/scene-layouts.tsx';
import { Editor } from './editor.tsx';
import { FullScreens } from './full-screens.tsx';
import { Nameplates, Parts } from './parts.tsx';
import './overlay-tab.css';

function OnAir() {
  const { calm, volume } = show.value;
  return (
    <Section title="On air" card="panel">
      <div class="setting">
        Volume
        <Slider label="Volume" min={0} max={1} value={volume} onChange={(to) => changeShow({ volume: to })} />
      </div>
      <Switch label="Calm mode: no shakes or flashes" on={calm} onChange={(to) => changeShow({ calm: to })} />
    </Section>
  );
}

export function OverlayTab({ table: { characters } }: { table: TableView }) {
  return (
    <div class="overlay-tab">
      <Editor characters={characters} />
      <div class="column">
        <FullScreens />
        <OnAir />
        <Parts />
        <SceneLayouts />
        <Nameplates characters={characters} />
      </div>
    </div>
  );
}
