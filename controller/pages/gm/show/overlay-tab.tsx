import type { VNode } from 'preact';
import { Section } from '../../controls/section.tsx';
import { Layout } from './layout.tsx';
import { OnAir } from './on-air.tsx';
import { OverlayPreview } from './overlay-preview.tsx';
import { throwTestRoll } from './test-roll.ts';

export function OverlayTab(): VNode {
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
