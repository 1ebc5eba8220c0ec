import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import { Layout } from './layout.tsx';
import { OverlayPreview } from './overlay-preview.tsx';
import { Slider } from './slider.tsx';
import { throwTestRoll } from './test-roll.ts';

const BREAKS = [2, 5, 10, 15, 30];

function OnAir() {
  const { calm, volume } = show.value;
  return (
    <Section title="On air" card="panel">
      <div class="row">
        <span class="grow">Break</span>
        {BREAKS.map((breakMinutes) => (
          <button key={breakMinutes} type="button" onClick={() => changeShow({ breakMinutes })}>
            {breakMinutes} min
          </button>
        ))}
      </div>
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
