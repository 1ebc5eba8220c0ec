import type { GmStatus } from '../../../../wire/gm-status.ts';
import { api, orToast } from '../../connection/api.ts';
import { changeKey, key } from '../../connection/key.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';
import { originsOf } from '../links/addresses.ts';
import { useOverlayKey } from '../links/overlay-link.ts';
import { CrewLink } from './crew-link.tsx';

function GmKey({ status }: { status: GmStatus }) {
  async function replace(): Promise<void> {
    const answer = await orToast(api['gm-key'].$post());
    if (!answer) return;
    changeKey(answer.key);
    toast('Your key has been replaced.', 'good');
  }
  return (
    <div class="card stack">
      <p>
        <b>Your key</b> <span class="muted">can do everything. Bots and Stream Deck need it.</span>
      </p>
      <div class="row">
        <CopyButton text={key ?? ''} label="Copy your key" />
        {!status.keys.gmFixed && (
          <ConfirmButton
            label="Replace your key"
            question="This page stays in. Every other GM’s page closes, and bots and Stream Deck buttons stop until they have the new key."
            onConfirm={replace}
          />
        )}
      </div>
      {status.keys.gmFixed && (
        <p class="muted">
          <code>DOOMCAST_GM_KEY</code> sets it, so replace it there.
        </p>
      )}
      <p class="muted">Copy a link to this page, for another browser or a tablet:</p>
      <div class="row">
        {originsOf(status.addresses).map(({ label, origin }) => (
          <CopyButton
            key={label}
            text={`${origin}/gm#${new URLSearchParams({ key: key ?? '' })}`}
            label={label}
            name={`Copy your link: ${label}`}
          />
        ))}
      </div>
    </div>
  );
}

function OverlayKey() {
  const overlayKey = useOverlayKey();
  async function replace(): Promise<void> {
    if (await orToast(api['overlay-key'].$post())) toast('The overlay’s key has been replaced.', 'good');
  }
  return (
    <div class="card stack">
      <p>
        <b>The overlay’s key</b> <span class="muted">only reads what is on stream.</span>
      </p>
      <div class="row">
        {overlayKey && <CopyButton text={overlayKey} label="Copy the overlay’s key" />}
        <ConfirmButton
          label="Replace the overlay’s key"
          question="Sources on this computer stay on air, and so do those in a connected OBS. Any other stops until you give it the new address, from the Stream tab."
          onConfirm={replace}
        />
      </div>
    </div>
  );
}

/** No key is ever in the page, so this is safe on stream. */
export function Keys({ status }: { status: GmStatus }) {
  return (
    <Section title="Keys">
      <GmKey status={status} />
      <OverlayKey />
      <CrewLink status={status} />
    </Section>
  );
}
