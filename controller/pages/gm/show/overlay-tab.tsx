import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import { FullScreens } from './full-screens.tsx';
import { Layout } from './layout.tsx';
import { OverlayPreview } from './overlay-preview.tsx';
import { Slider } from './slider.tsx';
import { throwTestRoll } from './test-roll.ts';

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

export function OverlayTab() {
  const testRoll = (
    <button type="button" onClick={throwTestRoll}>
      Test roll
    </button>
  );
  return (
    <div class="columns">
      <div class="column">
        <OnAir />
        <FullScreens />
        <Layout />
      </div>
      <div class="column double">
        <Section title="On stream" tools={testRoll}>
          <OverlayPreview />
        </Section>
      </div>
    </div>
  );
}
