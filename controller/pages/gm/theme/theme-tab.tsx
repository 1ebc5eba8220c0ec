import type { TableView } from '../../../../wire/messages.ts';
import { gmStatus } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { OverlayPreview } from '../show/overlay-preview.tsx';
import { throwTestRoll } from '../show/test-roll.ts';
import { Colours } from './colours.tsx';
import { Looks } from './looks.tsx';
import { Sounds } from './sounds.tsx';
import { ThemeFile } from './theme-file.tsx';
import { Fonts, previewsTitle, TitleAndLogo } from './title-and-fonts.tsx';
import './theme.css';

function Preview() {
  const onAir = Boolean(gmStatus.value?.overlays.onAir);
  const testRoll = (
    <button type="button" onClick={throwTestRoll}>
      Test roll
    </button>
  );
  return (
    <Section title={previewsTitle.value ? 'Only you see this screen' : 'On stream'} tools={testRoll}>
      <OverlayPreview query={previewsTitle.value ? '&starting' : ''} />
      <p class={onAir ? 'tone-good' : 'muted'}>
        {onAir && <b>The overlay is on air. </b>}
        Each change, and the test roll, goes on stream at once.
      </p>
    </Section>
  );
}

export function ThemeTab({ table }: { table: TableView }) {
  const { theme } = table;
  return (
    <div class="theme-tab">
      <div class="column">
        <Looks picked={theme.look} games={table.look} />
        <TitleAndLogo {...table} />
        <Colours theme={theme} />
        <Fonts theme={theme} />
        <Sounds theme={theme} />
      </div>
      <div class="column">
        <Preview />
        <ThemeFile title={theme.title ?? table.campaign.name} />
      </div>
    </div>
  );
}
