import type { InferRequestType } from 'hono/client';
import { rememberKey } from '../../../wire/key.ts';
import type { TableView } from '../../../wire/messages.ts';
import { layoutNames, MAIN_LAYOUT } from '../../../wire/show.ts';
import { api, orToast } from '../connection/api.ts';
import { key } from '../connection/key.ts';
import { show } from '../connection/table.ts';
import { BreakButtons } from '../controls/break-buttons.tsx';
import { LineForm } from '../controls/form.tsx';
import { Pill } from '../controls/pill.tsx';
import { Scroller } from '../controls/scroller.tsx';
import { Section } from '../controls/section.tsx';
import { Slider } from '../controls/slider.tsx';
import { toast } from '../controls/toasts.tsx';
import { Banners } from '../shell/banners.tsx';
import { Steps } from './steps.tsx';

// The preview is an overlay, which needs a key on another computer.
if (key) rememberKey('overlay', key);

const changeShow = (json: InferRequestType<typeof api.crew.show.$patch>['json']) =>
  orToast(api.crew.show.$patch({ json }));

async function leaveMarker(note: string): Promise<unknown> {
  const answer = await orToast(api.crew.marker.$post({ json: { note } }));
  if (answer) toast('Marked.', 'good');
  return answer;
}

function OnAir() {
  const { liveLayout, breakUntil, volume } = show.value;
  return (
    <Section title="On air" card="stack">
      <div class="row">
        <span class="grow">Layout</span>
        {layoutNames(show.value).map((name) => (
          <Pill key={name} on={name === (liveLayout ?? MAIN_LAYOUT)} onClick={() => changeShow({ liveLayout: name })}>
            {name}
          </Pill>
        ))}
      </div>
      <div class="row">
        <BreakButtons onPick={changeShow} />
        <button type="button" disabled={breakUntil === null} onClick={() => changeShow({ breakMinutes: null })}>
          End the break
        </button>
      </div>
      <div class="row">
        Volume
        <Slider label="Volume" min={0} max={1} value={volume} onChange={(to) => changeShow({ volume: to })} />
      </div>
    </Section>
  );
}

export function CrewPage({ table }: { table: TableView }) {
  return (
    <div class="page crew">
      <header>
        <h1 class="display">{table.theme.title ?? table.campaign.name}</h1>
        <Banners />
      </header>
      <Scroller as="main" label="The show">
        <div class="stack">
          <iframe title="The overlay, as viewers see it" src="/overlay?preview" tabIndex={-1} />
          <OnAir />
        </div>
        <div class="stack">
          <Section title="Markers" card="stack">
            <LineForm label="A note for the editor, if you like" verb="Marker" onSubmit={leaveMarker} />
          </Section>
          <Steps seq={table.seq} />
        </div>
      </Scroller>
    </div>
  );
}
