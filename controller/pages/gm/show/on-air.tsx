import type { VNode } from 'preact';
import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { Switch } from '../../controls/switch.tsx';
import { Slider } from './slider.tsx';

const BREAKS = [2, 5, 10, 15, 30];

export function OnAir(): VNode {
  const { calm, volume } = show.value;
  return (
    <Section title="On air">
      <div class="card panel">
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
      </div>
    </Section>
  );
}
