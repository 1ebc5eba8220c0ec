import { useState } from 'preact/hooks';
import type { GmStatus } from '../../../../wire/gm-status.ts';
import { PARTS } from '../../../../wire/show.ts';
import { view } from '../../connection/table.ts';
import { CopyButton } from '../../controls/copy-button.tsx';
import { Pill } from '../../controls/pill.tsx';
import { Section } from '../../controls/section.tsx';
import { originsOf } from '../links/addresses.ts';
import { useOverlayUrl } from '../links/overlay-link.ts';
import { PART_NAMES } from '../show/part-names.ts';

const COPY = 'Copy the overlay’s address';

export function CopyOverlayAddress() {
  const overlay = useOverlayUrl();
  return overlay ? <CopyButton text={overlay} label={COPY} /> : null;
}

export function Addresses({ addresses }: Pick<GmStatus, 'addresses'>) {
  const local = useOverlayUrl();
  const [picked, setPicked] = useState<string>();
  if (!local) return null;
  const origins = originsOf(addresses);
  const origin = origins.find(({ label }) => label === picked)?.origin ?? addresses.local;
  const overlay = local.replace(addresses.local, origin);
  const button = (label: string, query: Record<string, string>) => {
    const address = new URL(overlay);
    for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
    return <CopyButton key={label} text={address.href} label={label} name={`Copy the address for ${label}`} />;
  };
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
      <p class="muted">Or copy one part, or one nameplate to put under a camera:</p>
      <div class="row">{PARTS.map((show) => button(PART_NAMES[show], { show }))}</div>
      <div class="row">{view.value?.characters.map(({ name }) => button(name, { character: name }))}</div>
    </Section>
  );
}
