import { useState } from 'preact/hooks';
import type { GmStatus } from '../../../../wire/gm-status.ts';
import { layoutNames, PARTS } from '../../../../wire/show.ts';
import { show, view } from '../../connection/table.ts';
import { CopyButton } from '../../controls/copy-button.tsx';
import { Pill } from '../../controls/pill.tsx';
import { Section } from '../../controls/section.tsx';
import { openTab } from '../header/tabs.ts';
import { originsOf } from '../links/addresses.ts';
import { addressWith, useOverlayUrl } from '../links/overlay-link.ts';
import { PART_NAMES } from '../show/part-names.ts';

const COPY = 'Copy the overlay’s address';

export function CopyOverlayAddress() {
  const overlay = useOverlayUrl();
  return overlay ? <CopyButton text={overlay} label={COPY} /> : null;
}

export function SetCameras() {
  return (
    <button type="button" onClick={() => openTab('Overlay')}>
      Set cameras
    </button>
  );
}

export function Addresses({ addresses }: Pick<GmStatus, 'addresses'>) {
  const local = useOverlayUrl();
  const [picked, setPicked] = useState<string>();
  if (!local) return null;
  const origins = originsOf(addresses);
  const origin = origins.find(({ label }) => label === picked)?.origin ?? addresses.local;
  const overlay = local.replace(addresses.local, origin);
  const button = (label: string, query: Record<string, string>) => (
    <CopyButton key={label} text={addressWith(overlay, query)} label={label} name={`Copy the address for ${label}`} />
  );
  const layouts = layoutNames(show.value);
  return (
    <Section title="Addresses for OBS" card="stack">
      <p class="muted">In OBS, add a Browser source the size of your canvas, and paste this as its URL.</p>
      {origins.length > 1 && (
        <div class="row">
          <span class="muted">Where is OBS?</span>
          {origins.map((each) => (
            <Pill key={each.label} on={each.origin === origin} onClick={() => setPicked(each.label)}>
              {each.label}
            </Pill>
          ))}
        </div>
      )}
      <CopyButton text={overlay} label={COPY} class="primary" />
      <div class="row">
        <p class="muted grow">Then say where your cameras are, and each nameplate and roll goes into its player’s.</p>
        <SetCameras />
      </div>
      {layouts.length > 1 && (
        <>
          <p class="muted">For a source that always shows one layout:</p>
          <div class="row">{layouts.map((layout) => button(`Layout ${layout}`, { layout }))}</div>
        </>
      )}
      <p class="muted">For one part or one nameplate, as a source of its own:</p>
      <div class="row">{PARTS.map((part) => button(PART_NAMES[part], { show: part }))}</div>
      <div class="row">{view.value?.characters.map(({ name }) => button(name, { character: name }))}</div>
    </Section>
  );
}
